package dev.resident.lang.cfamily.lookup;

import com.google.common.base.CharMatcher;
import dev.resident.model.DirDef;
import dev.resident.model.Import;
import dev.resident.model.SourceUnit;
import dev.resident.resolve.Resolver;
import dev.resident.resolve.Symbols;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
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

  private static final Set<String> INCLUDE_FOLDERS = Set.of("include", "inc", "src");
  private static final Pattern USUAL_PLATFORM = Pattern.compile("/(x86|x86_64|amd64|posix|unix)/");
  private static final Pattern LEADING_DOTS = Pattern.compile("^(\\.\\.?/)+");
  private static final Pattern SOURCE = Pattern.compile("(?i)\\.(c|cc|cpp|cxx|c\\+\\+|m|mm)$");

  private final Resolver resolver;
  private final Symbols symbols;
  private final LibraryHeaders outside;
  private final Map<String, List<DirDef>> builds = new HashMap<>();
  private final Map<String, Map<String, Integer>> distances = new HashMap<>();
  private final Map<String, List<SourceUnit>> libraries = new HashMap<>();

  private record Candidates(DirDef folder, String target, boolean quoted) {}

  private record InBuild(List<DirDef> folders, String target) {}

  /** A question about what a file sees, with all that the answer depends on. */
  private record Seen(String question, String path, List<String> targets, List<DirDef> build) {}

  Includes(Resolver resolver) {
    this.resolver = resolver;
    this.symbols = resolver.symbols();
    this.outside = new LibraryHeaders(resolver);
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
    return inWorkspace(from, include, from)
        .flatMap(resolver.declarations()::file)
        .or(() -> outside.find(new LibraryHeaders.Wanted(from, include), build(from)));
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
    return direct(file, file).contains(path);
  }

  /** The file itself, and those that it sees which have using declarations. */
  Stream<SourceUnit> withUsings(SourceUnit from) {
    List<String> others =
        symbols.remember(
            seen("usings", from),
            () ->
                files(closure(from))
                    .skip(1)
                    .filter(file -> !file.def().imports().stream().allMatch(Includes::isInclude))
                    .map(SourceUnit::path)
                    .toList());
    return Stream.concat(Stream.of(from), files(others));
  }

  /** The headers that a file sees and no index holds, the most directly included first. */
  List<SourceUnit> libraryHeaders(SourceUnit from) {
    return libraries.computeIfAbsent(
        from.path(),
        _ -> files(symbols.remember(seen("libraries", from), () -> findLibraries(from))).toList());
  }

  private List<String> findLibraries(SourceUnit from) {
    List<String> found = new ArrayList<>();
    Map<String, LibraryHeaders.Wanted> foreign = new LinkedHashMap<>();
    files(closure(from))
        .forEach(
            file -> {
              if (!file.path().equals(from.path())
                  && !symbols.filesNamed(file.def().name()).contains(file.path())) {
                found.add(file.path());
              }
              includes(file)
                  .filter(include -> inWorkspace(file, include, from).isEmpty())
                  .forEach(
                      include ->
                          foreign.putIfAbsent(
                              include.target(), new LibraryHeaders.Wanted(file, include)));
            });
    found.addAll(outside.closure(List.copyOf(foreign.values()), build(from)));
    return found;
  }

  private Seen seen(String question, SourceUnit from) {
    return new Seen(question, from.path(), targets(from), build(from));
  }

  private List<DirDef> build(SourceUnit file) {
    return builds.computeIfAbsent(file.path(), _ -> symbols.searchFolders(file));
  }

  private List<String> closure(SourceUnit from) {
    return symbols.remember(
        seen("closure", from),
        () -> {
          Set<String> seen = new LinkedHashSet<>(List.of(from.path()));
          Deque<SourceUnit> pending = new ArrayDeque<>(List.of(from));
          while (!pending.isEmpty() && seen.size() < MAX_CLOSURE) {
            for (String path : direct(pending.pop(), from)) {
              if (seen.add(path)) {
                resolver.declarations().file(path).ifPresent(pending::add);
              }
            }
          }
          return List.copyOf(seen);
        });
  }

  private List<String> direct(SourceUnit file, SourceUnit origin) {
    return includes(file).flatMap(include -> inWorkspace(file, include, origin).stream()).toList();
  }

  /** Platform twins are equally near their includer, so the file being compiled picks one. */
  private Optional<String> inWorkspace(SourceUnit includer, Import include, SourceUnit origin) {
    DirDef folder = includer.def().dir();
    DirDef home = origin.def().dir();
    boolean quoted = include.style() == Import.Style.INCLUDE;
    List<String> candidates =
        symbols.remember(
            new Candidates(folder, include.target(), quoted),
            () -> candidates(folder, include, quoted));
    if (!build(origin).isEmpty()
        && !(quoted && candidates.contains(folder.resolve(include.target())))) {
      Optional<String> built =
          inBuild(build(origin), include.target()).stream()
              .filter(path -> !path.equals(includer.path()))
              .findFirst();
      if (built.isPresent()) {
        return built.filter(
            path -> symbols.roots().stream().anyMatch(root -> path.startsWith(root.path() + "/")));
      }
    }
    return candidates.stream()
        .filter(path -> !path.equals(includer.path()))
        .min(
            Comparator.comparingInt((String path) -> -folder.sharedFolders(path))
                .thenComparingInt(path -> -home.sharedFolders(path))
                .thenComparingInt(CharMatcher.is('/')::countIn)
                .thenComparing(path -> !USUAL_PLATFORM.matcher(path).find()));
  }

  private List<String> inBuild(List<DirDef> folders, String target) {
    return symbols.remember(
        new InBuild(folders, target),
        () ->
            files(folders.stream().map(folder -> folder.resolve(target)).toList())
                .map(SourceUnit::path)
                .toList());
  }

  /** The file beside the includer, or else all whose paths end with the target. */
  private List<String> candidates(DirDef folder, Import include, boolean quoted) {
    String suffix = "/" + LEADING_DOTS.matcher(include.target()).replaceFirst("");
    // The file beside may be in no index: not yet, or because it is generated and ignored.
    Optional<SourceUnit> beside =
        quoted ? symbols.file(folder.resolve(include.target())) : Optional.empty();
    if (beside.isPresent()) {
      return List.of(beside.get().path());
    }
    List<String> named = symbols.filesNamed(suffix.substring(suffix.lastIndexOf('/') + 1));
    boolean anywhere = quoted || suffix.lastIndexOf('/') > 0;
    return named.stream()
        .filter(path -> path.endsWith(suffix))
        .filter(path -> anywhere || isIncludeFolder(DirDef.of(path)) || !isInLibrary(include))
        .toList();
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

  static Stream<Import> includes(SourceUnit file) {
    return file.def().imports().stream().filter(Includes::isInclude);
  }

  private static List<String> targets(SourceUnit file) {
    return includes(file)
        .map(include -> (include.style() == Import.Style.INCLUDE ? '"' : '<') + include.target())
        .toList();
  }
}
