package dev.resident.lang.cfamily.lookup;

import dev.resident.model.DirDef;
import dev.resident.model.Import;
import dev.resident.model.SourceUnit;
import dev.resident.resolve.Resolver;
import dev.resident.resolve.Symbols;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds included files without a build's flags, and so what each file can see. */
final class Includes {
  private static final int MAX_CLOSURE = 4_000;
  private static final int MAX_LIBRARY_FILES = 150;
  private static final Set<String> INCLUDE_FOLDERS = Set.of("include", "inc", "src");
  private static final Pattern LEADING_DOTS = Pattern.compile("^(\\.\\.?/)+");
  private static final Pattern SOURCE = Pattern.compile("(?i)\\.(c|cc|cpp|cxx|c\\+\\+)$");

  private final Resolver resolver;
  private final Symbols symbols;
  private final Map<String, Map<String, Integer>> distances = new HashMap<>();
  private final Map<String, List<SourceUnit>> libraries = new HashMap<>();

  private record Direct(String path, List<String> targets) {}

  private record Closure(String path, List<String> targets) {}

  private record WithUsings(String path, List<String> targets) {}

  private record Foreign(String path, List<String> targets) {}

  Includes(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols();
  }

  static boolean isInclude(Import declaration) {
    return declaration.style() == Import.Style.INCLUDE
        || declaration.style() == Import.Style.SYSTEM_INCLUDE;
  }

  /** Whether a file is compiled by itself, so that others do not normally see into it. */
  static boolean isSource(String path) {
    return SOURCE.matcher(path).find();
  }

  /** The file that an include names, in the workspace or else in a library. */
  Optional<SourceUnit> target(SourceUnit from, Import include) {
    return inWorkspace(from, include)
        .flatMap(resolver.declarations()::file)
        .or(() -> symbols.libraryFile(resolver.language(), include.target()));
  }

  /** How early a file comes among those that {@code from} sees; negative if it is not seen. */
  int distance(SourceUnit from, String path) {
    if (from.path().equals(path)) {
      return 0;
    }
    return distances
        .computeIfAbsent(
            from.path(),
            _ -> {
              Map<String, Integer> places = new HashMap<>();
              closure(from).forEach(seen -> places.put(seen, places.size()));
              return places;
            })
        .getOrDefault(path, -1);
  }

  boolean includesDirectly(SourceUnit file, String path) {
    return direct(file).contains(path);
  }

  /** The file itself, and those that it sees which have using declarations. */
  Stream<SourceUnit> withUsings(SourceUnit from) {
    List<String> others =
        symbols.remember(
            new WithUsings(from.path(), targets(from)),
            () ->
                files(closure(from))
                    .skip(1)
                    .filter(file -> !file.def().imports().stream().allMatch(Includes::isInclude))
                    .map(SourceUnit::path)
                    .toList());
    return Stream.concat(Stream.of(from), files(others));
  }

  /** The C headers of libraries that a file sees, the most directly included first. */
  List<SourceUnit> libraryHeaders(SourceUnit from) {
    return libraries.computeIfAbsent(from.path(), _ -> readLibraries(foreignTargets(from)));
  }

  private List<String> foreignTargets(SourceUnit from) {
    return symbols.remember(
        new Foreign(from.path(), targets(from)),
        () ->
            files(closure(from))
                .flatMap(
                    file ->
                        includes(file)
                            .filter(include -> inWorkspace(file, include).isEmpty())
                            .map(Import::target))
                .distinct()
                .toList());
  }

  private List<SourceUnit> readLibraries(List<String> targets) {
    List<SourceUnit> headers = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Deque<String> pending = new ArrayDeque<>(targets);
    while (!pending.isEmpty() && headers.size() < MAX_LIBRARY_FILES) {
      String target = pending.pop();
      if (target.endsWith(".h") && seen.add(target)) {
        Optional<SourceUnit> header = symbols.libraryFile(resolver.language(), target);
        header.ifPresent(headers::add);
        header.ifPresent(file -> includes(file).map(Import::target).forEach(pending::add));
      }
    }
    return headers;
  }

  private List<String> closure(SourceUnit from) {
    return symbols.remember(
        new Closure(from.path(), targets(from)),
        () -> {
          Set<String> seen = new LinkedHashSet<>(List.of(from.path()));
          Deque<SourceUnit> pending = new ArrayDeque<>(List.of(from));
          while (!pending.isEmpty() && seen.size() < MAX_CLOSURE) {
            for (String path : direct(pending.pop())) {
              if (seen.add(path)) {
                resolver.declarations().file(path).ifPresent(pending::add);
              }
            }
          }
          return List.copyOf(seen);
        });
  }

  private List<String> direct(SourceUnit file) {
    return symbols.remember(
        new Direct(file.path(), targets(file)),
        () -> includes(file).flatMap(include -> inWorkspace(file, include).stream()).toList());
  }

  /** Looks beside the file, then for the nearest path that ends with the target. */
  private Optional<String> inWorkspace(SourceUnit from, Import include) {
    DirDef dir = from.def().dir();
    String suffix = "/" + LEADING_DOTS.matcher(include.target()).replaceFirst("");
    List<String> named = symbols.filesNamed(suffix.substring(suffix.lastIndexOf('/') + 1));
    boolean quoted = include.style() == Import.Style.INCLUDE;
    String beside = dir.resolve(include.target());
    if (quoted && named.contains(beside)) {
      return Optional.of(beside);
    }
    boolean anywhere = quoted || suffix.lastIndexOf('/') > 0;
    return named.stream()
        .filter(path -> path.endsWith(suffix) && !path.equals(from.path()))
        .filter(path -> anywhere || isIncludeFolder(DirDef.of(path)) || !isInLibrary(include))
        .min(dir.nearestFirst());
  }

  /** A bare {@code <time.h>} is the system's, unless a twin stands where a build would look. */
  private boolean isInLibrary(Import include) {
    return symbols.libraryFile(resolver.language(), include.target()).isPresent();
  }

  private boolean isIncludeFolder(DirDef folder) {
    return INCLUDE_FOLDERS.contains(folder.name()) || symbols.roots().contains(folder);
  }

  private Stream<SourceUnit> files(List<String> paths) {
    return paths.stream().flatMap(path -> resolver.declarations().file(path).stream());
  }

  private static Stream<Import> includes(SourceUnit file) {
    return file.def().imports().stream().filter(Includes::isInclude);
  }

  private static List<String> targets(SourceUnit file) {
    return includes(file)
        .map(include -> (include.style() == Import.Style.INCLUDE ? '"' : '<') + include.target())
        .toList();
  }
}
