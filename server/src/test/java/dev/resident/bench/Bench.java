package dev.resident.bench;

import com.google.common.math.Quantiles;
import dev.resident.testing.LspClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** What every part of a benchmark shares. */
record Bench(Path tree, Path scratch, String launcher) {
  /** Where Resident keeps its index, which the parts share. */
  Path cache() {
    return scratch.resolve("cache");
  }

  void forgetIndex() throws IOException {
    if (Files.exists(cache())) {
      PathUtils.deleteDirectory(cache());
    }
  }

  ProcessBuilder resident(String... arguments) {
    return command(Stream.concat(Stream.of(launcher), Stream.of(arguments)).toList());
  }

  ProcessBuilder command(List<String> words) {
    ProcessBuilder builder = new ProcessBuilder(words).directory(tree.toFile());
    builder.environment().put("XDG_CACHE_HOME", cache().toString());
    return builder;
  }

  LspClient start(ProcessBuilder server, String options) throws IOException {
    LspClient client = new LspClient(server, scratch);
    client.initialize(tree, LspClient.CAPABLE, options);
    return client;
  }

  static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  static double megabytes(long bytes) {
    return bytes / (double) (1 << 20);
  }

  static double median(List<Double> values) {
    return Quantiles.median().compute(values);
  }

  static void report(String what, String format, Object... values) {
    System.out.printf(Locale.ROOT, "%-44s %s%n", what, String.format(Locale.ROOT, format, values));
  }

  static void reportLatency(String what, List<Double> milliseconds) {
    report(
        what,
        "p50 %.1f ms, p99 %.1f ms of %d",
        median(milliseconds),
        Quantiles.percentiles().index(99).compute(milliseconds),
        milliseconds.size());
  }
}
