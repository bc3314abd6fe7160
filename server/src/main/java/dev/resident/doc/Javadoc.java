package dev.resident.doc;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Javadoc, in HTML or in Markdown. */
final class Javadoc {
  private static final Pattern TAG = Pattern.compile("@([a-zA-Z][\\w.-]*+)(?!\\S) *+");
  private static final Pattern WORD = Pattern.compile("\\s*+([^\\s@]++)(?: ++- )?+");
  private static final Pattern REFERENCE =
      Pattern.compile("([\\w#][^\\s(]*+(?:\\([^()]{0,400}+\\))?+)");
  private static final Set<String> HIDDEN =
      Set.of(
          "author", "version", "serial", "serialData", "serialField", "hidden", "spec", "revised");
  private static final Map<String, String> TITLES =
      Map.of(
          "apiNote", "API note",
          "implSpec", "Implementation requirements",
          "implNote", "Implementation note",
          "jls", "JLS",
          "jvms", "JVMS");
  private static final Rule MARKDOWN_REFERENCE =
      Rule.on(
          "(?<![\\w\\]])\\[(?:([^\\[\\]]{1,200}+)\\]\\[)?+([a-zA-Z#][\\w.#/]{1,200}+(?:\\([^()]{0,200}+\\))?+)\\](?!\\()",
          (match, out) -> {
            if (match.group(1) == null) {
              out.code(InlineTags.reference(match.group(2)));
            } else {
              out.text(match.group(1).replace("`", ""));
            }
          });
  private static final Rule MARKDOWN_ESCAPE =
      Rule.on("\\\\(\\p{Punct})", (match, out) -> out.text(match.group(1)));
  private static final Rule TAGS = Javadoc::blockTag;

  private Javadoc() {}

  static Doc html(String text) {
    return Cursor.parse(
        text,
        List.of(TAGS.atLineStart(), Layout.flowing(), new InlineTags(), new Elements(text, false)));
  }

  static Doc markdown(String text) {
    return Cursor.parse(
        text,
        List.of(
            TAGS.atLineStart(),
            Layout.withExamples(),
            Inlines.HEADING,
            new InlineTags(),
            new Elements(text, false),
            Inlines.BACKTICKS,
            Inlines.STARS,
            Inlines.UNDERSCORES,
            Inlines.LINK,
            MARKDOWN_REFERENCE,
            MARKDOWN_ESCAPE));
  }

  private static void blockTag(Cursor in, DocBuilder out) {
    String tag = in.group(TAG);
    switch (tag) {
      case "" -> {}
      case "param" -> {
        String name = in.group(WORD);
        Section section = name.startsWith("<") ? Section.TYPE_PARAMETER : Section.PARAMETER;
        out.entry(section, CharMatcher.anyOf("<>").trimFrom(name), "");
      }
      case "return", "returns" -> out.entry(Section.RETURNS);
      case "throws", "exception" ->
          out.entry(Section.THROWS, InlineTags.reference(in.group(WORD)), "");
      case "deprecated" -> out.entry(Section.DEPRECATED);
      case "since" -> out.entry(Section.SINCE);
      case "see" -> {
        out.entry(Section.SEE);
        String target = in.group(REFERENCE);
        out.code(target.contains("://") ? target : InlineTags.reference(target));
      }
      default -> {
        if (HIDDEN.contains(tag)) {
          out.discard();
        } else {
          out.entry(Section.NOTE, TITLES.getOrDefault(tag, Inlines.title(tag)), "");
        }
      }
    }
  }
}
