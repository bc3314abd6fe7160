package dev.resident.doc;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** PHPDoc, whose tags give a type before a name. */
final class PhpDoc {
  private static final Pattern TAG = Pattern.compile("@([a-zA-Z][\\w\\\\-]*+) *+");
  private static final Pattern VARIABLE = Pattern.compile(" *+(&?(?:\\.\\.\\.)?\\$\\w++)");
  private static final Pattern WORD = Pattern.compile("(\\S++)");
  private static final Set<String> HIDDEN =
      Set.of("author", "copyright", "license", "package", "subpackage", "category", "version");
  private static final Rule QUALIFIED_NAME =
      Rule.on(
          "(?<![\\w\\\\])(?:[A-Z]\\w*+)?+(?:\\\\[A-Z]\\w++){1,20}+(?:::\\w++(?:\\(\\))?+)?+",
          (match, out) -> out.code(match.group()));
  private static final Rule TAGS = PhpDoc::tag;

  private PhpDoc() {}

  static Doc parse(String text) {
    return Cursor.parse(
        text,
        List.of(
            TAGS.atLineStart(),
            Layout.withExamples(2),
            Inlines.HEADING,
            new InlineTags(),
            new Elements(text, false),
            Inlines.BACKTICKS,
            Inlines.STARS,
            Inlines.LINK,
            QUALIFIED_NAME));
  }

  private static void tag(Cursor in, DocBuilder out) {
    String tag = in.group(TAG);
    switch (tag) {
      case "" -> {}
      case "param", "property", "property-read", "property-write" -> {
        String type = type(in);
        out.entry(
            tag.equals("param") ? Section.PARAMETER : Section.MEMBER, in.group(VARIABLE), type);
      }
      case "var" -> {
        out.type(Section.NOTE, "Type", type(in));
        in.skip(VARIABLE);
        out.description();
      }
      case "return", "returns" -> out.entry(Section.RETURNS, "", type(in));
      case "throws", "throw" -> out.entry(Section.THROWS, type(in), "");
      case "method" -> out.entry(Section.MEMBER, in.restOfLine(), "");
      case "template", "template-covariant" ->
          out.entry(Section.TYPE_PARAMETER, in.group(WORD), "");
      case "extends", "implements", "use", "mixin" ->
          out.entry(Section.NOTE, Inlines.title(tag), type(in));
      case "deprecated" -> out.entry(Section.DEPRECATED);
      case "since" -> out.entry(Section.SINCE);
      case "see", "link", "uses" -> out.entry(Section.SEE);
      case "inheritDoc", "inheritdoc" -> {
        out.description();
        out.add(Run.Style.INHERITED, "");
      }
      default -> {
        if (HIDDEN.contains(tag) || tag.startsWith("psalm-") || tag.startsWith("phpstan-")) {
          out.discard();
        } else {
          out.entry(Section.NOTE, tag.contains("\\") ? tag : Inlines.title(tag), "");
        }
      }
    }
  }

  /** A type ends at the first space outside brackets that no {@code |}, colon or comma joins. */
  private static String type(Cursor in) {
    if (in.look(VARIABLE).filter(name -> !name.group(1).equals("$this")).isPresent()) {
      return "";
    }
    String text = in.text();
    int depth = 0;
    int end = in.position();
    for (; end < text.length() && !text.startsWith("\n@", end); end++) {
      char c = text.charAt(end);
      depth += "<({[".indexOf(c) >= 0 ? 1 : ">)}]".indexOf(c) >= 0 ? -1 : 0;
      boolean isJoined = "|:,".indexOf(text.charAt(end - 1)) >= 0 || text.startsWith(" |", end);
      if (depth <= 0 && (c == '\n' || (c == ' ' && !isJoined))) {
        break;
      }
    }
    return in.takeTo(end);
  }
}
