package dev.resident.lang.python;

import dev.resident.lang.Source;
import dev.resident.lang.Summary;
import dev.resident.model.Declared;
import dev.resident.model.FileDef;
import dev.resident.model.Lowered;
import dev.resident.model.MemberDef;
import dev.resident.model.TypeRef;
import dev.resident.syntax.Grammar;
import dev.resident.syntax.Mask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.BiConsumer;

/** What the extractor finds in a text, in the order of the text. */
record Extracted(FileDef file, List<Declared> definitions, Set<String> words) {
  private static final PythonLanguage PYTHON = new PythonLanguage();

  static Extracted from(String text) {
    return collect(text, PYTHON::summarize);
  }

  /** Parses the text as it stands, with nothing masked. */
  static Extracted fromFullParse(String text) {
    Mask nothing = new Mask(text);
    Lexed file =
        new Lexed(text, nothing, Lexer.forLowering(text).comments(), new Blocks(nothing, false));
    return collect(
        text,
        (_, summary) ->
            new Grammar(PythonLanguage.ID)
                .parseDeclarations(
                    nothing,
                    root -> new Extractor(file, summary, summary::add).block(root, Place.MODULE)));
  }

  static Lowered lower(String text, int... offsets) {
    return PYTHON.lower(source(text), offsets);
  }

  private static Source source(String text) {
    return new Source("/project/module.py", PythonLanguage.ID, text);
  }

  private static Extracted collect(String text, BiConsumer<Source, Summary> extractor) {
    List<Declared> found = new ArrayList<>();
    Set<String> words = new HashSet<>();
    Summary.Receiver receiver =
        new Summary.Receiver() {
          @Override
          public void member(MemberDef member, String ownerKey) {
            found.add(member);
          }

          @Override
          public void word(String whole, int start, int end) {
            words.add(whole.substring(start, end));
          }
        };
    Summary summary = new Summary(source(text), PythonLanguage.ID, receiver);
    extractor.accept(source(text), summary);
    FileDef file = summary.finish();
    found.addAll(file.containers());
    found.sort(Comparator.comparingInt(definition -> definition.header().nameSpan().start()));
    return new Extracted(file, found, words);
  }

  /** Each definition as {@code KIND Owner.name FLAG…}. */
  List<String> lines() {
    return definitions.stream().map(this::line).toList();
  }

  Declared named(String name) {
    return definitions.stream()
        .filter(found -> found.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  TypeRef typeOf(String name) {
    return ((MemberDef) named(name)).type();
  }

  private String line(Declared definition) {
    List<String> names = file.ownerName(definition.header());
    names.add(definition.name());
    StringJoiner line = new StringJoiner(" ").add(definition.kind().name());
    line.add(String.join(".", names));
    definition.header().flags().forEach(flag -> line.add(flag.name()));
    return line.toString();
  }
}
