package dev.resident.ide;

import dev.resident.model.SourceUnit;
import dev.resident.model.Use;
import dev.resident.resolve.Context;
import dev.resident.resolve.Resolution;
import dev.resident.resolve.Resolver;
import dev.resident.resolve.Symbol;
import dev.resident.resolve.Target;
import dev.resident.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a cursor or a name turned out to mean.
 *
 * @param span the name under the cursor, in the context's file; null if there is no cursor
 */
record Selection(Context from, Resolution resolution, @Nullable Span span) {
  static Selection of(Use use, SourceUnit file, Resolver resolver) {
    Context from = Context.of(file, use);
    return new Selection(from, resolver.resolve(use.expression(), from), use.span());
  }

  /** A declaration itself, with the cursor on its name if there is a span. */
  static Selection of(Symbol symbol, @Nullable Span span) {
    return new Selection(Context.of(symbol.file()), Resolution.of(List.of(symbol)), span);
  }

  boolean isGuess() {
    return resolution instanceof Resolution.Guessed;
  }

  /** Whether the cursor is on the name in this symbol's own declaration. */
  boolean isOn(Symbol symbol) {
    return span != null
        && symbol.file().path().equals(from.file().path())
        && symbol.header().nameSpan().contains(span.start());
  }

  /** The targets to show: every guess, or the best bound one with its {@code #if} twins. */
  List<Target> shown() {
    List<Target> all = resolution.targets();
    if (isGuess() || all.size() < 2) {
      return all;
    }
    return all.getFirst() instanceof Symbol
        ? List.copyOf(withTwins(resolution.symbols()))
        : all.subList(0, 1);
  }

  /** The first symbol, and those that stand in its file under another condition. */
  static List<Symbol> withTwins(List<Symbol> ranked) {
    Set<String> conditions = new HashSet<>();
    List<Symbol> kept = new ArrayList<>();
    for (Symbol symbol : ranked) {
      boolean isTwin =
          !symbol.header().condition().isEmpty()
              && symbol.file().path().equals(ranked.getFirst().file().path());
      if ((kept.isEmpty() || (isTwin && !conditions.contains("")))
          && conditions.add(symbol.header().condition())) {
        kept.add(symbol);
      }
    }
    return kept;
  }
}
