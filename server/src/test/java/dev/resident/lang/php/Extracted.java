package dev.resident.lang.php;

import dev.resident.lang.Source;
import dev.resident.lang.Summary;
import dev.resident.model.Declared;
import dev.resident.model.FileDef;
import dev.resident.model.Flag;
import dev.resident.model.Header;
import dev.resident.model.Lowered;
import dev.resident.model.MemberDef;
import dev.resident.syntax.Grammar;
import dev.resident.syntax.Mask;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** All that the extractor reports of one text. */
record Extracted(FileDef file, List<MemberDef> members, Set<String> words) {
  private static final PhpLanguage PHP = new PhpLanguage();

  static Extracted from(String text) {
    return collect(text, summary -> PHP.summarize(source(text), summary));
  }

  /** What the same extractor finds when the parser sees the whole text. */
  static Extracted unmasked(String text) {
    PhpText lexed = PhpLexer.lex(text, (_, _) -> {});
    return collect(
        text,
        summary ->
            new Grammar("php")
                .parseDeclarations(new Mask(text), new PhpDeclarations(lexed, summary)::read));
  }

  static Lowered lower(String text, int... offsets) {
    return PHP.lower(source(text), offsets);
  }

  private static Source source(String text) {
    return new Source("/w/sample.php", "php", text);
  }

  private static Extracted collect(String text, Consumer<Summary> extractor) {
    List<MemberDef> members = new ArrayList<>();
    Set<String> words = new HashSet<>();
    Summary.Receiver receiver =
        new Summary.Receiver() {
          @Override
          public void member(MemberDef member, String ownerKey) {
            members.add(member);
          }

          @Override
          public void word(String source, int start, int end) {
            words.add(source.substring(start, end));
          }
        };
    Summary summary = new Summary(source(text), "php", receiver);
    extractor.accept(summary);
    return new Extracted(summary.finish(), members, words);
  }

  /** The qualified name of each declaration that an outline shows, in the order of the text. */
  List<String> names() {
    return all().filter(each -> !each.is(Flag.HIDDEN)).map(this::qualified).toList();
  }

  List<String> places() {
    return all()
        .map(each -> each.kind() + " " + qualified(each) + each.header().nameSpan())
        .toList();
  }

  Header header(String name) {
    return all().filter(each -> each.name().equals(name)).findFirst().orElseThrow().header();
  }

  private Stream<Declared> all() {
    return Stream.<Declared>concat(file.containers().stream(), members.stream())
        .sorted(Comparator.comparingInt(each -> each.header().nameSpan().start()));
  }

  private String qualified(Declared declared) {
    List<String> names = file.ownerName(declared.header());
    names.add(declared.name());
    return String.join(".", names);
  }
}
