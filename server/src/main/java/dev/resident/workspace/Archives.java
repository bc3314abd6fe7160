package dev.resident.workspace;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;

/** The zip and jar files that libraries lie in. An entry is named {@code /a/src.zip!/b/C.java}. */
final class Archives implements AutoCloseable {
  static final String SEPARATOR = "!/";

  private final Map<Path, Optional<FileSystem>> byFile = new ConcurrentHashMap<>();
  private final Map<FileSystem, Path> files = new ConcurrentHashMap<>();

  /** An archive's file, and a path inside it. */
  record Entry(Path archive, String name) {}

  /** The top folder inside an archive, if it opens. */
  Optional<Path> open(Path file) {
    return Files.isRegularFile(file)
        ? byFile.computeIfAbsent(PathNames.real(file), this::mount).map(zip -> zip.getPath("/"))
        : Optional.empty();
  }

  /** The name of a file on disk or inside an open archive. */
  String nameOf(Path file) {
    Path archive = files.get(file.getFileSystem());
    return archive == null
        ? PathNames.of(file)
        : PathNames.of(archive) + "!" + file.toAbsolutePath().normalize();
  }

  /** Splits an entry's name. Empty for any other, such as one with a folder that ends in "!". */
  static Optional<Entry> entry(String path) {
    for (int at = path.indexOf(SEPARATOR); at >= 0; at = path.indexOf(SEPARATOR, at + 1)) {
      Optional<Path> archive = PathNames.toFile(path.substring(0, at)).filter(Files::isRegularFile);
      if (archive.isPresent()) {
        return Optional.of(new Entry(archive.get(), path.substring(at + SEPARATOR.length())));
      }
    }
    return Optional.empty();
  }

  Optional<Path> find(Entry entry) {
    return open(entry.archive()).flatMap(top -> child(top, entry.name()));
  }

  /** A regular file below a folder, by a relative path that source text may have supplied. */
  static Optional<Path> child(Path folder, String relativePath) {
    try {
      return Optional.of(folder.resolve(relativePath)).filter(Files::isRegularFile);
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  private Optional<FileSystem> mount(Path file) {
    try {
      FileSystem zip = FileSystems.newFileSystem(file, Map.of("accessMode", "readOnly"));
      files.put(zip, file);
      return Optional.of(zip);
    } catch (IOException | ProviderNotFoundException _) {
      return Optional.empty();
    }
  }

  @Override
  public void close() {
    files.keySet().forEach(IOUtils::closeQuietly);
  }
}
