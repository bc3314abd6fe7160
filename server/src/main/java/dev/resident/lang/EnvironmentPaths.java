package dev.resident.lang;

import com.google.common.base.Splitter;
import java.io.File;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Reads folders out of settings that may hold any text. Only absolute paths count. */
public final class EnvironmentPaths {
  private EnvironmentPaths() {}

  /** The folders that a variable lists, as {@code PATH} does. */
  public static Stream<Path> listedIn(LibrarySearch search, String variable) {
    return Splitter.on(File.pathSeparatorChar)
        .splitToStream(search.environment().getOrDefault(variable, ""))
        .flatMap(EnvironmentPaths::absolute);
  }

  /** The path that a text spells, if it spells an absolute one. */
  public static Stream<Path> absolute(String text) {
    try {
      return Stream.of(Path.of(text)).filter(Path::isAbsolute);
    } catch (InvalidPathException _) {
      return Stream.empty();
    }
  }
}
