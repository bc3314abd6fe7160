package dev.resident.ide;

import com.google.common.base.Splitter;
import dev.resident.lang.Language;
import dev.resident.model.Expr;
import dev.resident.model.Flag;
import dev.resident.model.Kind;
import dev.resident.model.Role;
import dev.resident.model.SourceUnit;
import dev.resident.resolve.Context;
import dev.resident.resolve.Names;
import dev.resident.resolve.Query;
import dev.resident.resolve.Resolution;
import dev.resident.resolve.Resolver;
import dev.resident.resolve.Symbol;
import dev.resident.workspace.Snapshot;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Finds the declarations that a name means when no place says how to read it. */
final class NameSearch {
  private static final int MAX_MATCHES = 200;
  private static final int MAX_FILES_TRIED = 8;
  private static final Splitter QUALIFIED = Splitter.onPattern("::|->|[.#\\\\]").omitEmptyStrings();

  private static final Comparator<Symbol> BEST_FIRST =
      Comparator.comparing((Symbol symbol) -> symbol.is(Flag.PROTOTYPE))
          .thenComparing(symbol -> !symbol.kind().isType())
          .thenComparing(symbol -> symbol.is(Flag.FILE_LOCAL));

  private final Request request;
  private final Snapshot snapshot;

  NameSearch(Request request) {
    this.request = request;
    this.snapshot = request.snapshot();
  }

  static List<String> parts(String qualifiedName) {
    return QUALIFIED.trimResults().splitToList(qualifiedName);
  }

  List<Selection> find(String name) {
    List<String> parts = parts(name);
    if (parts.isEmpty()) {
      return List.of();
    }
    List<Symbol> found =
        snapshot.languages().stream()
            .flatMap(language -> declared(language, parts))
            .limit(MAX_MATCHES)
            .sorted(BEST_FIRST)
            .toList();
    boolean namesType = found.stream().anyMatch(symbol -> symbol.kind().isType());
    if (!found.isEmpty()) {
      return found.stream()
          .filter(symbol -> !namesType || symbol.kind() != Kind.CONSTRUCTOR)
          .map(Selection::ofName)
          .toList();
    }
    return snapshot.languages().stream().flatMap(language -> asCode(language, parts)).toList();
  }

  private Stream<Symbol> declared(Language language, List<String> parts) {
    Query query = new Query(parts.getLast(), Role.ANY);
    List<String> owner = parts.subList(0, parts.size() - 1);
    List<String> paths =
        owner.isEmpty()
            ? snapshot.filesDefining(language.id(), query.name())
            : Stream.of(owner.getLast(), "")
                .flatMap(key -> snapshot.filesDefining(language.id(), key, query.name()).stream())
                .distinct()
                .toList();
    return files(paths)
        .flatMap(file -> inFile(file, query))
        .filter(symbol -> isOwnedBy(symbol, owner));
  }

  private Stream<Symbol> inFile(SourceUnit file, Query query) {
    request.checkCancelled();
    Stream<Symbol> constructors =
        file.membersNamed(query.name()).stream()
            .filter(
                member -> member.kind() == Kind.CONSTRUCTOR && member.name().equals(query.name()))
            .map(member -> Symbol.member(file, member));
    return Stream.concat(
            request.resolver(file).declarations().named(file, query).stream(), constructors)
        .distinct();
  }

  /** Reads the name as a file that uses it would: this finds inherited and library members. */
  private Stream<Selection> asCode(Language language, List<String> parts) {
    Expr expression = new Expr.Name(parts.getFirst(), Names.ANYWHERE, Role.ANY);
    for (String part : parts.subList(1, parts.size())) {
      expression = new Expr.Member(expression, Expr.Access.DOT, part, Role.ANY);
    }
    List<String> users = snapshot.filesUsing(language.id(), parts.getFirst());
    for (SourceUnit file : files(users).limit(MAX_FILES_TRIED).toList()) {
      Resolver resolver = new Resolver(snapshot, language.id(), request::checkCancelled);
      if (resolver.resolve(expression, Context.of(file)) instanceof Resolution.Bound bound) {
        return bound.targets().stream()
            .limit(MAX_MATCHES)
            .map(target -> new Selection(Context.of(file), Resolution.of(List.of(target)), null));
      }
    }
    return Stream.empty();
  }

  private Stream<SourceUnit> files(List<String> paths) {
    return paths.stream().flatMap(path -> snapshot.file(path).stream());
  }

  /** Whether the symbol's owners end with these. A file's path stands for its module. */
  private static boolean isOwnedBy(Symbol symbol, List<String> owner) {
    List<String> owners = symbol.ownerName();
    if (owner.size() > owners.size()) {
      String module = symbol.file().path().replaceFirst("\\.\\w+$", "");
      owners = Stream.concat(Splitter.on('/').splitToStream(module), owners.stream()).toList();
    }
    return owners.size() >= owner.size()
        && owners.subList(owners.size() - owner.size(), owners.size()).equals(owner);
  }
}
