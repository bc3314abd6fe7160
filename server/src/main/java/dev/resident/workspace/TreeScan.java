package dev.resident.workspace;

import dev.resident.store.Failures;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * One walk over a root's source files. Links wait until the rest is done, and are followed only to
 * what has not been seen, so each file comes once, under its real name if it has one in the root.
 */
final class TreeScan {
  private static final Set<String> VERSION_CONTROL = Set.of(IgnoreRules.GIT, ".hg", ".svn");

  private final Root root;
  private final Consumer<SourceFile> visitor;
  private final BooleanSupplier stopped;
  private final long now = System.currentTimeMillis();
  private final NavigableMap<Path, IgnoreRules> pendingLinks = new TreeMap<>();
  private final Map<Path, Path> followed = new HashMap<>();
  private final List<Skipped> skipped = new ArrayList<>();

  TreeScan(Root root, Consumer<SourceFile> visitor, BooleanSupplier stopped) {
    this.root = root;
    this.visitor = visitor;
    this.stopped = stopped;
  }

  void run() {
    walk(root.path(), root.path(), IgnoreRules.above(root.path()));
    while (!pendingLinks.isEmpty()) {
      Map.Entry<Path, IgnoreRules> link = pendingLinks.pollFirstEntry();
      follow(link.getKey(), link.getValue());
    }
  }

  /** The links that led out of the root, by their real targets. */
  Map<Path, Path> followedLinks() {
    return Map.copyOf(followed);
  }

  /** What could not even be looked at. */
  List<Skipped> skipped() {
    return skipped;
  }

  private void walk(Path folder, Path real, IgnoreRules outer) {
    Map<String, Path> children = list(folder);
    if (stopped.getAsBoolean()
        || (root.libraryMarkers().stream().anyMatch(children::containsKey)
            && !folder.equals(root.path()))) {
      return;
    }
    IgnoreRules rules = outer.inside(folder, children::containsKey);
    children.forEach(
        (name, child) -> {
          Path realChild = followed.isEmpty() ? child : real.resolve(child.getFileName());
          if (!VERSION_CONTROL.contains(name) && !followed.containsKey(realChild)) {
            look(child, realChild, rules);
          }
        });
  }

  private Map<String, Path> list(Path folder) {
    Map<String, Path> children = new TreeMap<>();
    try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
      entries.forEach(child -> children.put(child.getFileName().toString(), child));
    } catch (IOException | DirectoryIteratorException e) {
      skip(folder, e);
    }
    return children;
  }

  private void look(Path entry, Path real, IgnoreRules rules) {
    try {
      FileStat stat = FileStat.of(entry, LinkOption.NOFOLLOW_LINKS);
      if (stat.isLink()) {
        pendingLinks.put(entry, rules);
      } else if (isWanted(entry, stat, rules)) {
        take(entry, real, stat, rules);
      }
    } catch (IOException e) {
      skip(entry, e);
    }
  }

  private void follow(Path link, IgnoreRules rules) {
    try {
      Path target = link.toRealPath();
      FileStat stat = FileStat.of(target);
      if (!isSeen(target) && !root.path().startsWith(target) && isWanted(link, stat, rules)) {
        followed.put(target, link);
        take(link, target, stat, rules);
      }
    } catch (IOException e) {
      if (root.types().of(PathNames.of(link)).isPresent()) {
        skip(link, e);
      }
    }
  }

  private boolean isSeen(Path target) {
    for (Path part = target; part != null; part = part.getParent()) {
      if (part.equals(root.path()) || followed.containsKey(part)) {
        return true;
      }
    }
    return false;
  }

  private boolean isWanted(Path entry, FileStat stat, IgnoreRules rules) {
    String path = PathNames.of(entry);
    boolean allowed =
        stat.isFolder()
            ? root.filter().entersFolder(root.relative(path))
            : root.types().of(path).isPresent() && root.filter().takesFile(root.relative(path));
    return allowed && (!rules.ignores(path, stat.isFolder()) || holdsPackages(entry));
  }

  /** Whether a language needs what is installed in a folder, whatever git ignores there. */
  private boolean holdsPackages(Path folder) {
    String start = folder.getFileName() + "/";
    return root.packageMarkers().stream()
        .anyMatch(
            marker -> marker.startsWith(start) && Files.exists(folder.resolveSibling(marker)));
  }

  private void take(Path entry, Path real, FileStat stat, IgnoreRules rules) {
    if (stat.isFolder()) {
      walk(entry, real, holdsPackages(entry) ? IgnoreRules.OUTSIDE : rules);
    } else {
      String path = PathNames.of(entry);
      FileType type = root.types().of(path).orElseThrow();
      long stamp = stat.stamp(type, root.settings().encoding(), now);
      visitor.accept(new SourceFile(path, type, stat.size(), stamp));
    }
  }

  private void skip(Path entry, Exception failure) {
    if (!(failure instanceof NoSuchFileException)) {
      skipped.add(new Skipped(PathNames.of(entry), Failures.describe(failure)));
    }
  }
}
