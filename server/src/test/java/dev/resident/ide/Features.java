package dev.resident.ide;

import static dev.resident.testing.Checks.ask;
import static dev.resident.testing.Checks.checkPlaces;
import static dev.resident.testing.Checks.cursor;

import dev.resident.doc.Markup;
import java.util.List;
import java.util.function.BiFunction;

/** Asks one editor feature about a fixture. */
final class Features {
  private Features() {}

  static void checkReferences(String fixture) {
    checkPlaces(fixture, (request, at) -> new References(request).references(at, false).items());
  }

  static void checkImplementations(String fixture) {
    checkPlaces(fixture, (request, at) -> new Implementations(request).implementations(at).items());
  }

  static List<String> symbols(String fixture, String query) {
    return ask(
        fixture,
        asking ->
            new SymbolSearch(asking.request()).search(query).stream().map(Item::name).toList());
  }

  static List<String> completions(String fixture) {
    return ask(
        fixture,
        asking ->
            new Completions(asking.request())
                .complete(cursor(asking), false).stream()
                    .flatMap(offers -> offers.items().stream())
                    .map(Completions.Offer::name)
                    .toList());
  }

  static Signatures.Help signatures(String fixture) {
    return ask(
        fixture,
        asking ->
            new Signatures(asking.request(), Markup.PLAIN_TEXT).help(cursor(asking)).orElseThrow());
  }

  static List<String> names(String fixture, BiFunction<Request, Subject.At, List<Item>> find) {
    return ask(
        fixture,
        asking -> find.apply(asking.request(), cursor(asking)).stream().map(Item::name).toList());
  }
}
