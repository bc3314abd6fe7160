package dev.resident.bench;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What every part of a benchmark shares. */
record Bench(Path tree, Path scratch, List<String> launcher) {
  /** Where Resident keeps its index, which the parts share. */
  Path cache() {
    return scratch.resolve("cache");
  }

  ProcessBuilder resident(String... arguments) {
    return command(Stream.concat(launcher.stream(), Stream.of(arguments)).toList());
  }

  ProcessBuilder command(List<String> words) {
    ProcessBuilder builder = new ProcessBuilder(words).directory(tree.toFile());
    builder.environment().put("XDG_CACHE_HOME", cache().toString());
    return builder;
  }

  static boolean isInstalled(String program) {
    return Splitter.on(File.pathSeparator)
        .splitToStream(System.getenv("PATH"))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }

  static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  static void report(String what, String format, Object... values) {
    System.out.printf(Locale.ROOT, "%-44s %s%n", what, String.format(Locale.ROOT, format, values));
  }

  static void reportLatency(String what, List<Double> milliseconds) {
    List<Double> sorted = milliseconds.stream().sorted().toList();
    report(
        what,
        "p50 %.1f ms, p99 %.1f ms of %d",
        sorted.get(sorted.size() / 2),
        sorted.get(sorted.size() * 99 / 100),
        sorted.size());
  }
}
