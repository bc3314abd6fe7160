package dev.resident.lang.cfamily;

import dev.resident.lang.Source;
import dev.resident.lang.Summary;
import dev.resident.lang.cfamily.scan.MaskedText;
import dev.resident.model.Declared;
import dev.resident.model.FileDef;
import dev.resident.model.Header;
import dev.resident.model.MemberDef;
import dev.resident.syntax.Grammar;
import dev.resident.syntax.Mask;
import dev.resident.syntax.Node;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that the extractor reports of one text. */
record Extracted(FileDef file, List<MemberDef> members, Set<String> words) {
  static final CFamily LANGUAGE = new CFamily();

  static Source source(String name, String text) {
    String dialect = LANGUAGE.extensions().get(name.substring(name.lastIndexOf('.')));
    return new Source("/w/" + name, Objects.requireNonNull(dialect), text);
  }

  static Extracted from(String name, String text) {
    Source source = source(name, text);
    return collect(source, summary -> LANGUAGE.summarize(source, summary));
  }

  /** What the same extractor finds when the parser sees the whole text. */
  static Extracted unmasked(String name, String text) {
    Source source = source(name, text);
    MaskedText.Hint hint = name.endsWith(".c") ? MaskedText.Hint.C : MaskedText.Hint.CPP;
    MaskedText masked = MaskedText.of(text, hint, new int[0], (_, _) -> {});
    return collect(
        source,
        summary -> {
          Extractor extractor = new Extractor(masked, summary, summary::add);
          new Grammar(source.dialect())
              .parseDeclarations(new Mask(text), root -> readBranches(extractor, root));
        });
  }

  private static void readBranches(Extractor extractor, Node node) {
    extractor.readAll(node, Site.FILE);
    node.children().stream()
        .filter(child -> child.type().startsWith("preproc_"))
        .forEach(branch -> readBranches(extractor, branch));
  }

  private static Extracted collect(Source source, Consumer<Summary> extractor) {
    List<MemberDef> members = new ArrayList<>();
    Set<String> words = new HashSet<>();
    Summary.Receiver receiver =
        new Summary.Receiver() {
          @Override
          public void member(MemberDef member, String ownerKey) {
            members.add(member);
          }

          @Override
          public void word(String text, int start, int end) {
            words.add(text.substring(start, end));
          }
        };
    Summary summary = new Summary(source, CFamily.ID, receiver);
    extractor.accept(summary);
    return new Extracted(summary.finish(), members, words);
  }

  Stream<Declared> all() {
    return Stream.<Declared>concat(file.containers().stream(), members.stream())
        .filter(each -> !each.name().isEmpty())
        .sorted(Comparator.comparingInt(each -> each.header().nameSpan().start()));
  }

  /** The qualified names in the order of the text, with a function's followed by parentheses. */
  String names() {
    return all()
        .map(each -> qualified(each) + (each.kind().isFunction() ? "()" : ""))
        .collect(Collectors.joining(" "));
  }

  List<String> places() {
    return all()
        .map(each -> each.kind() + " " + qualified(each) + each.header().nameSpan())
        .toList();
  }

  Header header(String name) {
    return all().filter(each -> each.name().equals(name)).findFirst().orElseThrow().header();
  }

  private String qualified(Declared declared) {
    List<String> names = file.ownerName(declared.header());
    names.add(declared.name());
    return String.join("::", names);
  }
}
