package dev.resident.ide;

import dev.resident.doc.CommentText;
import dev.resident.doc.Markup;
import dev.resident.model.Header;
import dev.resident.model.SourceUnit;
import dev.resident.resolve.Symbol;
import dev.resident.resolve.Target;
import dev.resident.text.Range;
import dev.resident.text.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a name is: its declaration, where that stands, and its documentation. */
public final class Hovers {
  private final Request request;
  private final Markup markup;

  public Hovers(Request request, Markup markup) {
    this.request = request;
    this.markup = markup;
  }

  /** One hover for a cursor, and one for each declaration that bears a name. */
  public List<Hover> hover(Subject subject) {
    Set<Target> seen = new HashSet<>();
    List<Hover> hovers = new ArrayList<>();
    for (Selection selection : request.select(subject)) {
      Target target = selection.shown().getFirst();
      if (seen.add(target)) {
        if (target instanceof Symbol symbol) {
          seen.addAll(counterparts(selection, symbol).toList());
        }
        hovers.add(hover(selection, target));
      }
    }
    return hovers;
  }

  private Hover hover(Selection selection, Target target) {
    SourceUnit file = selection.from().file();
    Span span = selection.span();
    Range range = span == null ? null : file.lines().range(span);
    String dialect = file.def().dialect();
    return switch (target) {
      case Symbol symbol -> new Hover(describe(selection, symbol), range, Place.of(symbol));
      case Target.Module(SourceUnit module) ->
          new Hover(markup.text(request.shortPath(module.path())), range, Place.of(module));
      case Target.Namespace(List<String> name) ->
          new Hover(markup.codeBlock(dialect, request.join(file, name)), range, null);
    };
  }

  private String describe(Selection selection, Symbol symbol) {
    Header header = symbol.header();
    String declaration = header.signature().isEmpty() ? header.name() : header.signature();
    String doc =
        Stream.concat(Stream.of(symbol), counterparts(selection, symbol))
            .map(each -> CommentText.of(each.header().doc()))
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElse("");
    return Stream.of(
            markup.codeBlock(symbol.file().def().dialect(), declaration),
            markup.text(whereabouts(symbol)),
            selection.isGuess() ? "A guess by name: the receiver's type is unknown." : "",
            markup.text(doc))
        .filter(part -> !part.isEmpty())
        .collect(Collectors.joining("\n\n"));
  }

  private String whereabouts(Symbol symbol) {
    int line = symbol.file().lines().position(symbol.header().nameSpan().start()).line() + 1;
    String owner = request.join(symbol.file(), symbol.ownerName());
    String place = request.shortPath(symbol.file().path()) + ":" + line;
    return owner.isEmpty() ? "In " + place : "In " + owner + ", " + place;
  }

  /** The prototypes and bodies that are the same symbol as this one. */
  private Stream<Symbol> counterparts(Selection selection, Symbol symbol) {
    Navigation navigation = new Navigation(request);
    return Stream.concat(
        navigation.declarations(selection, symbol).stream(),
        navigation.definitions(selection, symbol).stream());
  }
}
