package dev.resident.lang;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a language may consult to find its libraries. It looks at files, and runs no program. */
public interface LibrarySearch {
  /** The workspace's folders. */
  List<Path> workspaceRoots();

  /** The process's environment variables. */
  Map<String, String> environment();

  /** The top folder inside a zip or jar file, if it opens. It stays open with the workspace. */
  Optional<Path> openArchive(Path file);
}
