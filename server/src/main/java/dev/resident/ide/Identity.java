package dev.resident.ide;

import com.google.common.collect.Iterables;
import dev.resident.model.Kind;
import dev.resident.model.Role;
import dev.resident.model.SourceUnit;
import dev.resident.resolve.Context;
import dev.resident.resolve.LookupRules;
import dev.resident.resolve.Names;
import dev.resident.resolve.Query;
import dev.resident.resolve.Resolver;
import dev.resident.resolve.Symbol;
import dev.resident.resolve.Target;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One thing that names can mean: a declaration with its prototypes and bodies, or a module. */
final class Identity {
  private static final Pattern WORD = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_$]*");

  private final Target target;
  private final SourceUnit origin;
  private final Set<Symbol> parts = new LinkedHashSet<>();
  private final Set<Symbol> overridden = new HashSet<>();
  private final Set<String> words = new HashSet<>();
  private final boolean ignoresCase;

  Identity(Selection selection, Request request) {
    origin = selection.from().file();
    target = stored(selection.shown().getFirst());
    Resolver resolver = request.resolver(origin);
    String name =
        switch (target) {
          case Symbol symbol -> symbol.name();
          case Target.Namespace(List<String> names) -> Iterables.getLast(names, "");
          case Target.Module _ -> request.textAt(selection);
        };
    Matcher first = WORD.matcher(name);
    words.add(first.find() ? first.group() : "");
    if (target instanceof Symbol symbol) {
      words.addAll(resolver.rules().otherSpellings(symbol.def()));
      parts.add(symbol);
      List<Symbol> twins =
          selection.isGuess() ? List.of(symbol) : Resolver.symbolsIn(selection.shown());
      twins.forEach(twin -> parts.addAll(counterparts(twin, selection.from(), resolver)));
      parts.stream()
          .flatMap(part -> resolver.overrides().overridden(part).stream())
          .forEach(base -> overridden.addAll(counterparts(base, selection.from(), resolver)));
    }
    ignoresCase = target instanceof Symbol symbol && ignoresCase(symbol, resolver.rules());
  }

  /** A symbol, its prototypes and its bodies. */
  static Set<Symbol> counterparts(Symbol symbol, Context from, Resolver resolver) {
    Set<Symbol> all = new LinkedHashSet<>(List.of(symbol));
    all.addAll(resolver.rules().declarations(symbol, from));
    all.addAll(resolver.rules().definitions(symbol, from));
    return all;
  }

  Target target() {
    return target;
  }

  /** The file that the question was asked in. */
  SourceUnit origin() {
    return origin;
  }

  Set<Symbol> parts() {
    return parts;
  }

  /** The identifiers of which a use holds one. That of an operator is empty. */
  Set<String> words() {
    return words;
  }

  boolean ignoresCase() {
    return ignoresCase;
  }

  /** Whether no other file can name it. A parameter can be named by a call. */
  boolean staysInItsFile() {
    return target instanceof Symbol symbol && symbol.isLocal() && symbol.kind() != Kind.PARAMETER;
  }

  boolean is(Target other, Context from, Resolver resolver) {
    if (!(other instanceof Symbol symbol && target instanceof Symbol own)) {
      return other.equals(target);
    }
    return parts.contains(symbol)
        || (symbol.key().equals(own.key()) && !symbol.kind().isType() && !own.kind().isType())
        || (!symbol.isLocal()
            && symbol.name().equalsIgnoreCase(own.name())
            && !Collections.disjoint(parts, counterparts(symbol, from, resolver)));
  }

  /** Whether a use that means {@code other} is a use of this: also through dispatch. */
  boolean isUsedBy(Target other, Context from, Resolver resolver) {
    if (is(other, from, resolver)) {
      return true;
    }
    if (!(other instanceof Symbol symbol && target instanceof Symbol own)) {
      return false;
    }
    if (own.kind().isType()) {
      return symbol.kind() == Kind.CONSTRUCTOR
          && resolver.overrides().ownerOf(symbol).filter(parts::contains).isPresent();
    }
    return overridden.contains(symbol) || isOverriddenBy(symbol, resolver);
  }

  boolean isOverriddenBy(Symbol member, Resolver resolver) {
    return !Collections.disjoint(parts, resolver.overrides().overridden(member));
  }

  /** One name can declare a parameter and a member, as a record's component does. */
  private static Target stored(Target target) {
    return target instanceof Symbol symbol && symbol.kind() == Kind.PARAMETER
        ? Names.storedAt(symbol.file(), symbol.name(), symbol.key().nameStart()).orElse(symbol)
        : target;
  }

  private static boolean ignoresCase(Symbol symbol, LookupRules rules) {
    String upper = symbol.name().toUpperCase(Locale.ROOT);
    String other = upper.equals(symbol.name()) ? upper.toLowerCase(Locale.ROOT) : upper;
    return Stream.of(Role.values())
        .anyMatch(role -> rules.matches(new Query(other, role), symbol.def()));
  }
}
