package dev.resident.bench;

import dev.resident.testing.LspClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Replays the members that real work asks for under each policy, and times the real server. */
record CacheBench(Bench bench, Tree tree) {
  private static final int FIRST_POWER = 8;
  private static final int LAST_POWER = 20;

  /** The byte budgets of all caches follow the heap. Only what is used takes memory. */
  private static final String HEAP_FOR_EVERYTHING = "-Xmx30g";

  void run(Optional<Path> plot) throws IOException {
    Workload workload = Workload.record(bench, tree);
    int[] trace = workload.trace();
    Bench.report(
        "Trace",
        "%d requests for %d members",
        trace.length,
        IntStream.of(trace).distinct().count());
    Map<Policy, double[]> rates = new EnumMap<>(Policy.class);
    for (Policy policy : Policy.values()) {
      double[] each =
          IntStream.rangeClosed(FIRST_POWER, LAST_POWER)
              .parallel()
              .mapToDouble(power -> policy.hitRate(trace, 1 << power))
              .toArray();
      rates.put(policy, each);
      Bench.report(
          policy.label + ", hit % from 2^8 slots",
          "%s",
          Arrays.stream(each)
              .mapToObj(rate -> String.format(Locale.ROOT, "%.1f", 100 * rate))
              .collect(Collectors.joining(" ")));
    }
    if (plot.isPresent()) {
      Files.writeString(
          plot.get(), Plot.of("Hit rate on " + bench.tree().getFileName(), FIRST_POWER, rates));
    }
    serve("One slot", bench.resident(), "{symbolCacheSlots: 1}", workload);
    serve("Default slots", bench.resident(), "{}", workload);
    ProcessBuilder roomy = bench.resident();
    roomy.environment().put("RESIDENT_JAVA_OPTS", HEAP_FOR_EVERYTHING);
    serve("Everything resident", roomy, "{symbolCacheSize: 9}", workload);
  }

  /** Starts from no index, because indexing is what fills a cache that has room. */
  private void serve(String what, ProcessBuilder server, String options, Workload workload)
      throws IOException {
    bench.forgetIndex();
    long start = System.nanoTime();
    try (LspClient client = bench.start(server, options)) {
      Usage usage = new Usage(client.process());
      client.awaitProgress("end");
      double indexing = Bench.secondsSince(start);
      start = System.nanoTime();
      List<Double> milliseconds = workload.replay(client);
      Bench.report(
          what,
          "%.1f s indexing, %.1f s of requests, %.0f MB peak RSS",
          indexing,
          Bench.secondsSince(start),
          usage.megabytes());
      Bench.reportLatency(what, milliseconds);
      Bench.report(what, "%s", client.request("resident/stats", "{}"));
    }
  }
}
