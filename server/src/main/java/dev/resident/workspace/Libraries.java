package dev.resident.workspace;

import com.google.common.base.Suppliers;
import dev.resident.lang.Language;
import dev.resident.lang.LibrarySearch;
import dev.resident.model.DirDef;
import dev.resident.store.Caches;
import dev.resident.store.Failures;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds library files by their relative paths. No library is ever listed. */
final class Libraries implements LibrarySearch {
  private final List<Root> roots;
  private final Settings settings;
  private final Host host;
  private final Archives archives;
  private final Caches caches;
  private final BuildFiles buildFiles;
  private final Map<String, List<Path>> folders = new ConcurrentHashMap<>();
  private final Supplier<List<Path>> configured = Suppliers.memoize(this::expandSettings);

  /** Raised to look again for files that may have been installed or removed. */
  private final AtomicInteger round = new AtomicInteger();

  private record Lookup(int round, String language, String relativePath) {}

  Libraries(List<Root> roots, Settings settings, Host host, Archives archives, Caches caches) {
    this.roots = roots;
    this.settings = settings;
    this.host = host;
    this.archives = archives;
    this.caches = caches;
    this.buildFiles = new BuildFiles(host.log());
  }

  /** The name of the first file at a relative path. The settings' libraries come first. */
  Optional<String> find(Language language, String relativePath) {
    Supplier<List<String>> search =
        () ->
            foldersOf(language).stream()
                .flatMap(folder -> Archives.child(folder, relativePath).stream())
                .map(archives::nameOf)
                .limit(1)
                .toList();
    return caches.remember(new Lookup(round.get(), language.id(), relativePath), search).stream()
        .findFirst();
  }

  /** Whether a file lies in one of a language's libraries. */
  boolean contains(Language language, String path) {
    return Sources.isPacked(path)
        || foldersOf(language).stream()
            .anyMatch(folder -> path.startsWith(archives.nameOf(folder) + "/"));
  }

  /** What the first build file that knows of any folders says of a workspace file. */
  List<DirDef> searchFolders(Language language, String path) {
    return roots.stream()
        .filter(root -> root.contains(path))
        .flatMap(root -> language.buildFiles().stream().map(root.path()::resolve))
        .map(file -> buildFiles.get(language, file, round.get()).of(Path.of(path)))
        .filter(found -> !found.isEmpty())
        .limit(1)
        .flatMap(List::stream)
        .map(folder -> new DirDef(PathNames.of(folder)))
        .toList();
  }

  void lookAgain() {
    folders.clear();
    round.incrementAndGet();
  }

  @Override
  public List<Path> workspaceRoots() {
    return roots.stream().map(Root::path).toList();
  }

  @Override
  public Map<String, String> environment() {
    return host.environment();
  }

  @Override
  public Optional<Path> openArchive(Path file) {
    return archives.open(file);
  }

  private List<Path> foldersOf(Language language) {
    return folders.computeIfAbsent(
        language.id(),
        _ ->
            Stream.concat(configured.get().stream(), discover(language).stream())
                .map(PathNames::real)
                .distinct()
                .toList());
  }

  private List<Path> discover(Language language) {
    try {
      return language.libraryRoots(this);
    } catch (UncheckedIOException e) {
      host.log().accept("Cannot find the " + language.id() + " libraries: " + Failures.describe(e));
      return List.of();
    }
  }

  private List<Path> expandSettings() {
    List<Path> found = new ArrayList<>();
    if (roots.isEmpty()) {
      expand(settings, Path.of("").toAbsolutePath(), found);
    }
    roots.forEach(root -> expand(root.settings(), root.path(), found));
    return found;
  }

  private void expand(Settings from, Path base, List<Path> found) {
    Path home = Path.of(environment().getOrDefault("HOME", System.getProperty("user.home")));
    for (String glob : from.libraries()) {
      int before = found.size();
      for (Path match : new PathGlob(glob).expand(base, home)) {
        (Files.isDirectory(match) ? Optional.of(match) : archives.open(match))
            .ifPresent(found::add);
      }
      if (found.size() == before) {
        host.log().accept("No folder or archive matches the libraries setting " + glob);
      }
    }
  }
}
