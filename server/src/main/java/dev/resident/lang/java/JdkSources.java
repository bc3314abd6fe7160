package dev.resident.lang.java;

import dev.resident.lang.EnvironmentPaths;
import dev.resident.lang.LibrarySearch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds a JDK's {@code src.zip}, by looking at the environment and the usual folders. */
final class JdkSources {
  private static final List<String> SYSTEM_FOLDERS =
      List.of("/usr/lib/jvm", "/usr/java", "/opt/java", "/Library/Java/JavaVirtualMachines");
  private static final List<String> USER_FOLDERS =
      List.of(".sdkman/candidates/java", ".jdks", "Library/Java/JavaVirtualMachines");
  private static final List<String> ARCHIVES =
      List.of("lib/src.zip", "src.zip", "Contents/Home/lib/src.zip");
  private static final String BASE_MODULE = "java.base";

  private JdkSources() {}

  /** The package roots in the first archive that opens: one for each module, the base first. */
  static List<Path> roots(LibrarySearch search) {
    return homes(search)
        .flatMap(home -> ARCHIVES.stream().map(home::resolve))
        .flatMap(archive -> search.openArchive(archive).stream())
        .findFirst()
        .map(JdkSources::modules)
        .orElse(List.of());
  }

  private static Stream<Path> homes(LibrarySearch search) {
    Stream<Path> named =
        Stream.concat(
            EnvironmentPaths.listedIn(search, "JAVA_HOME"),
            EnvironmentPaths.absolute(System.getProperty("java.home", "")));
    Stream<Path> users =
        EnvironmentPaths.listedIn(search, "HOME")
            .flatMap(home -> USER_FOLDERS.stream().map(home::resolve));
    Stream<Path> installed =
        Stream.concat(users, SYSTEM_FOLDERS.stream().map(Path::of))
            .flatMap(folder -> foldersIn(folder).reversed().stream());
    return Stream.concat(named, installed);
  }

  private static List<Path> modules(Path top) {
    if (!Files.isDirectory(top.resolve(BASE_MODULE))) {
      return List.of(top);
    }
    return foldersIn(top).stream()
        .sorted(Comparator.comparing(module -> !module.endsWith(BASE_MODULE)))
        .toList();
  }

  private static List<Path> foldersIn(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries.filter(Files::isDirectory).sorted().toList();
    } catch (IOException | UncheckedIOException _) {
      return List.of();
    }
  }
}
