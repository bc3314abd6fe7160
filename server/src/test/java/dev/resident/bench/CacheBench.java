package dev.resident.bench;

import com.google.gson.JsonObject;
import dev.resident.cli.Languages;
import dev.resident.doc.Markup;
import dev.resident.ide.Hovers;
import dev.resident.ide.Navigation;
import dev.resident.ide.Outlines;
import dev.resident.ide.References;
import dev.resident.ide.Request;
import dev.resident.ide.Subject;
import dev.resident.model.SourceUnit;
import dev.resident.testing.LspClient;
import dev.resident.text.Identifiers;
import dev.resident.text.Position;
import dev.resident.workspace.Host;
import dev.resident.workspace.Progress;
import dev.resident.workspace.Snapshot;
import dev.resident.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Replays the members that real work asks for under each policy, and times the real server. */
record CacheBench(Bench bench, Sample sample) {
  private static final int FIRST_POWER = 8;
  private static final int LAST_POWER = 20;
  private static final int FILES_PER_SEARCH = 4;

  /** A search for a name that is everywhere would be most of the trace. */
  private static final int MAX_FILES_SEARCHED = 500;

  void run(Optional<Path> plot) throws IOException {
    int[] trace = record();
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
    serve("One slot", "{symbolCacheSlots: 1}");
    serve("Default slots", "{}");
    serve("A slot for every member", "{symbolCacheSize: 9}");
  }

  private int[] record() {
    IntStream.Builder trace = IntStream.builder();
    Host host =
        new Host(Languages.all(), bench.cache().resolve("resident"), System.getenv(), _ -> {});
    try (Workspace workspace = Workspace.open(List.of(bench.tree()), new JsonObject(), host)) {
      workspace.update(Progress.NONE);
      Map<Object, Integer> ids = new HashMap<>();
      workspace.observeMembers(
          key -> {
            synchronized (ids) {
              trace.add(ids.computeIfAbsent(key, _ -> ids.size()));
            }
          });
      int visited = 0;
      for (Map.Entry<Path, List<Position>> file : sample.cursors().entrySet()) {
        try (Snapshot snapshot = workspace.snapshot()) {
          work(
              snapshot,
              snapshot.pathOf(file.getKey()),
              file.getValue(),
              visited++ % FILES_PER_SEARCH == 0);
        }
      }
    }
    return trace.build().toArray();
  }

  private static void work(Snapshot snapshot, String path, List<Position> cursors, boolean search) {
    new Outlines(new Request(snapshot)).outline(path);
    for (Position cursor : cursors) {
      new Hovers(new Request(snapshot), Markup.MARKDOWN).hover(new Subject.At(path, cursor));
      new Navigation(new Request(snapshot)).definition(new Subject.At(path, cursor));
    }
    Optional<SourceUnit> file = snapshot.file(path).filter(_ -> search);
    String text = file.flatMap(snapshot::text).orElse("");
    Predicate<Position> isRare =
        at -> {
          String word = Identifiers.around(text, file.get().lines().offset(at, text)).of(text);
          return snapshot.filesUsing(file.get().def().language(), word).size()
              <= MAX_FILES_SEARCHED;
        };
    cursors.stream()
        .filter(at -> file.isPresent() && isRare.test(at))
        .limit(3)
        .forEach(
            at ->
                new References(new Request(snapshot)).references(new Subject.At(path, at), false));
  }

  private void serve(String what, String options) throws IOException {
    try (LspClient client = new LspClient(bench.resident(), bench.scratch())) {
      PeakMemory memory = new PeakMemory(client.process());
      client.initialize(bench.tree(), LspClient.CAPABLE, options);
      client.awaitProgress("end");
      List<Double> milliseconds = new ArrayList<>();
      long start = System.nanoTime();
      sample.ask(
          client,
          List.of("definition", "hover", "definition", "hover", "documentSymbol"),
          milliseconds);
      Bench.report(
          what,
          "%.1f s, %d MB peak RSS, %s",
          Bench.secondsSince(start),
          memory.megabytes(),
          client.request("resident/stats", "{}"));
      Bench.reportLatency(what, milliseconds);
    }
  }
}
