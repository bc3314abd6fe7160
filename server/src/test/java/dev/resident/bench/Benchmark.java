package dev.resident.bench;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Measures Resident on a source tree, beside whichever peers are on the PATH. Linux only. */
@Command(name = "benchmark", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
  enum Part {
    INDEX,
    SERVE,
    PEERS,
    CACHE,
    JMH
  }

  @Parameters(paramLabel = "TREE")
  Path tree;

  @Option(names = "--only", split = ",", description = "Of ${COMPLETION-CANDIDATES}. Default: all.")
  Set<Part> parts = EnumSet.allOf(Part.class);

  @Option(
      names = "--references",
      description = "Names to time references and symbol search on.",
      split = ",")
  List<String> names = new ArrayList<>();

  @Option(names = "--flag", description = "A flag for Resident, such as --flag=--threads=16.")
  List<String> flags = new ArrayList<>();

  @Option(names = "--plot", description = "Where to write hit rate against cache size, as SVG.")
  Path plot;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark()).setCaseInsensitiveEnumValuesAllowed(true).execute(args));
  }

  @Override
  public Integer call() throws Exception {
    Path scratch = Files.createTempDirectory("resident-benchmark");
    try {
      List<String> resident = new ArrayList<>(List.of(System.getProperty("resident.launcher")));
      resident.addAll(flags);
      Bench bench = new Bench(tree.toRealPath(), scratch, resident);
      Sample sample = Sample.of(bench.tree());
      if (parts.contains(Part.INDEX)) {
        new IndexingBench(bench).run();
      }
      if (parts.contains(Part.SERVE)) {
        new ServingBench(bench, sample).run(names);
      }
      if (parts.contains(Part.PEERS)) {
        new PeerBench(bench, sample).run();
      }
      if (parts.contains(Part.CACHE)) {
        new CacheBench(bench, sample).run(Optional.ofNullable(plot));
      }
      if (parts.contains(Part.JMH)) {
        org.openjdk.jmh.Main.main(new String[] {"MakeResidentBench"});
      }
      return 0;
    } finally {
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }
}
