package dev.resident.bench;

import com.google.common.base.Preconditions;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.file.PathUtils;

/** Times the indexers that run from a command line. */
record IndexingBench(Bench bench) {
  void run() throws Exception {
    Path tags = bench.scratch().resolve("tags");
    double ctags = Double.NaN;
    if (Bench.isInstalled("ctags")) {
      ctags =
          time(
              "ctags",
              bench.command(
                  List.of(
                      "ctags",
                      "-R",
                      "--languages=C,C++,Java,Python,C#,PHP,ObjectiveC",
                      "-f",
                      tags.toString(),
                      ".")),
              tags);
      Files.delete(tags);
    }
    double cold = time("Resident, cold index", bench.resident("index"), bench.cache());
    Bench.report("Resident against ctags", "%.2fx", cold / ctags);
    time("Resident, nothing changed", bench.resident("index"), bench.cache());
    if (Bench.isInstalled("doxygen")) {
      Path output = bench.scratch().resolve("doxygen.tags");
      String settings =
          "RECURSIVE=YES\n"
              + "EXTRACT_ALL=YES\n"
              + "EXTRACT_STATIC=YES\n"
              + "EXTRACT_PRIVATE=YES\n"
              + "GENERATE_HTML=NO\n"
              + "GENERATE_LATEX=NO\n"
              + "QUIET=YES\nWARNINGS=NO\nOUTPUT_DIRECTORY=\"%s\"\nGENERATE_TAGFILE=\"%s\"\n"
                  .formatted(bench.scratch(), output);
      Path doxyfile = Files.writeString(bench.scratch().resolve("Doxyfile"), settings);
      time("Doxygen", bench.command(List.of("doxygen", doxyfile.toString())), output);
    }
  }

  private static double time(String what, ProcessBuilder command, Path output) throws Exception {
    long start = System.nanoTime();
    Process process =
        command
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    PeakMemory memory = new PeakMemory(process);
    Preconditions.checkState(process.waitFor() == 0, "%s failed", command.command());
    double seconds = Bench.secondsSince(start);
    Bench.report(
        what,
        "%.1f s, %d MB peak RSS, %d MB on disk",
        seconds,
        memory.megabytes(),
        PathUtils.sizeOf(output) >> 20);
    return seconds;
  }
}
