package dev.resident.lang.cfamily;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Finds the folders that a compiler on this machine searches without being told. */
final class SystemFolders {
  private static final List<String> VARIABLES =
      List.of("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH", "INCLUDE");

  private static final List<String> SDKS =
      List.of(
          "Library/Developer/CommandLineTools/SDKs/MacOSX.sdk",
          "Applications/Xcode.app/Contents/Developer/Platforms/MacOSX.platform/Developer/SDKs"
              + "/MacOSX.sdk");

  /** C++'s folders come last, since their {@code stdlib.h} only wraps the real one. */
  private static final List<String> PATTERNS =
      List.of(
          "usr/local/include",
          "opt/homebrew/include",
          "usr/include",
          "usr/include/*-linux-*",
          "usr/lib/gcc/*/*/include",
          "usr/lib/clang/*/include",
          "usr/include/GNUstep",
          "System/Library/Frameworks",
          "usr/include/c++/*");

  private SystemFolders() {}

  static List<Path> find(Map<String, String> environment, Path top) {
    Stream<Path> named =
        VARIABLES.stream()
            .map(variable -> environment.getOrDefault(variable, ""))
            .flatMap(Splitter.on(File.pathSeparatorChar).omitEmptyStrings()::splitToStream)
            .map(Path::of);
    Stream<Path> usual =
        Stream.concat(Stream.of(environment.getOrDefault("SDKROOT", ""), ""), SDKS.stream())
            .map(top::resolve)
            .distinct()
            .filter(Files::isDirectory)
            .flatMap(base -> PATTERNS.stream().flatMap(pattern -> expand(base, pattern)));
    return Stream.concat(named, usual).filter(Files::isDirectory).toList();
  }

  private static Stream<Path> expand(Path base, String pattern) {
    Stream<Path> found = Stream.of(base);
    for (String part : Splitter.on('/').split(pattern)) {
      found =
          found.flatMap(
              at -> part.contains("*") ? newestFirst(at, part) : Stream.of(at.resolve(part)));
    }
    return found;
  }

  private static Stream<Path> newestFirst(Path folder, String glob) {
    List<Path> matches = new ArrayList<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder, glob)) {
      entries.forEach(matches::add);
    } catch (IOException _) {
      return Stream.empty();
    }
    Comparator<Path> byVersion = Comparator.comparingInt(path -> path.toString().length());
    return matches.stream().sorted(byVersion.thenComparing(Comparator.naturalOrder()).reversed());
  }
}
