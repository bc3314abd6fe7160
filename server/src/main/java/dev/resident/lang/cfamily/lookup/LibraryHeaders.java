package dev.resident.lang.cfamily.lookup;

import dev.resident.model.DirDef;
import dev.resident.model.Import;
import dev.resident.model.SourceUnit;
import dev.resident.resolve.Resolver;
import dev.resident.resolve.Symbols;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the headers that a file includes and no index holds: a library's, or generated ones. */
final class LibraryHeaders {
  private static final int MAX_FILES = 250;

  /** Those of C's headers that C++ also offers as {@code <cstdio>} and so on. */
  private static final Pattern FROM_C =
      Pattern.compile(
          "c(assert|ctype|errno|fenv|float|inttypes|limits|locale|math|setjmp|signal|std\\w+|string|time|uchar|wchar|wctype)");

  private final Resolver resolver;

  LibraryHeaders(Resolver resolver) {
    this.resolver = resolver;
  }

  /** An include, with the file that writes it. */
  record Wanted(SourceUnit includer, Import include) {}

  /** Looks beside the includer, in the build's folders, and then in the libraries. */
  Optional<SourceUnit> find(Wanted wanted, List<DirDef> build) {
    boolean quoted = wanted.include().style() == Import.Style.INCLUDE;
    Stream<DirDef> beside = quoted ? Stream.of(wanted.includer().def().dir()) : Stream.empty();
    return find(wanted.include().target(), Stream.concat(beside, build.stream()));
  }

  /** The headers and all that they include, the most directly included first. */
  List<String> closure(List<Wanted> outset, List<DirDef> build) {
    Set<String> headers = new LinkedHashSet<>();
    Set<String> seen = new HashSet<>();
    Deque<Wanted> pending = new ArrayDeque<>(outset);
    while (!pending.isEmpty() && headers.size() < MAX_FILES) {
      Wanted next = pending.pop();
      if (seen.add(next.include().target())) {
        worthReading(next, build)
            .filter(header -> headers.add(header.path()))
            .ifPresent(
                header ->
                    Includes.includes(header)
                        .forEach(inner -> pending.add(new Wanted(header, inner))));
      }
    }
    return List.copyOf(headers);
  }

  /** The stub stands in for the standard C++ headers, whose names are all in lower case. */
  private Optional<SourceUnit> worthReading(Wanted wanted, List<DirDef> build) {
    String target = wanted.include().target();
    if (FROM_C.matcher(target).matches()) {
      return find(target.substring(1) + ".h", build.stream());
    }
    boolean standard = !target.contains(".") && target.chars().noneMatch(Character::isUpperCase);
    return standard ? Optional.empty() : find(wanted, build);
  }

  private Optional<SourceUnit> find(String target, Stream<DirDef> folders) {
    Symbols symbols = resolver.symbols();
    String inFramework = target.replaceFirst("/", ".framework/Headers/");
    return folders
        .flatMap(folder -> resolver.declarations().file(folder.resolve(target)).stream())
        .findFirst()
        .or(() -> symbols.libraryFile(resolver.language(), target))
        .or(() -> symbols.libraryFile(resolver.language(), inFramework));
  }
}
