package dev.resident.lang;

import java.nio.file.Path;
import java.util.List;

/** The folders in which a build looks for what its files import. */
@FunctionalInterface
public interface SearchPath {
  SearchPath NONE = _ -> List.of();

  /** The folders for one file, best first. */
  List<Path> of(Path file);
}
