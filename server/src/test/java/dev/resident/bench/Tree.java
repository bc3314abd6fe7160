package dev.resident.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files under a folder, in order of their paths. */
record Tree(Path root, List<Path> files) {
  private static final Pattern SOURCE = Pattern.compile(".*\\.(c|cc|cpp|java|py|cs|php|m)");
  private static final int LONG_FILE_LINES = 10_000;

  static Tree of(Path root) throws IOException {
    try (Stream<Path> all = Files.walk(root)) {
      return new Tree(
          root,
          all.filter(file -> Files.isRegularFile(file) && !file.startsWith(root.resolve(".git")))
              .sorted()
              .toList());
    }
  }

  /** The files that questions are asked in. Headers are left out, as they have few bodies. */
  List<Path> sources() {
    return files.stream().filter(file -> SOURCE.matcher(file.toString()).matches()).toList();
  }

  /** So that the first program to be timed does not pay for the disk. */
  void warmPageCache() throws IOException {
    for (Path file : files) {
      try (InputStream in = Files.newInputStream(file)) {
        in.transferTo(OutputStream.nullOutputStream());
      }
    }
  }

  /** The shortest source file of at least 10,000 lines, or else the longest. */
  Path longFile() throws IOException {
    record Counted(Path file, long lines) {}
    Stream.Builder<Counted> counted = Stream.builder();
    for (Path file : sources()) {
      counted.add(new Counted(file, lines(file)));
    }
    return counted
        .build()
        .min(
            Comparator.comparing((Counted one) -> one.lines() < LONG_FILE_LINES)
                .thenComparingLong(one -> Math.abs(one.lines() - LONG_FILE_LINES)))
        .orElseThrow()
        .file();
  }

  /** A copy of every tenth file, and of the long one so that the same is typed in both. */
  Tree tenth(Path copy) throws IOException {
    Path longFile = longFile();
    for (int i = 0; i < files.size(); i++) {
      if (i % 10 == 0 || files.get(i).equals(longFile)) {
        Path target = copy.resolve(root.relativize(files.get(i)));
        Files.createDirectories(target.getParent());
        Files.copy(files.get(i), target);
      }
    }
    return of(copy);
  }

  static long lines(Path file) throws IOException {
    return Files.readString(file, StandardCharsets.ISO_8859_1).lines().count();
  }
}
