package dev.resident.doc;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import dev.resident.doc.Run.Style;
import java.util.Locale;
import java.util.Map;

/** The inline markup that Markdown and reST have made common to several dialects. */
final class Inlines {
  private static final String STARTS_WORD = "(?<![^\\s(\\[\"])";
  private static final String ENDS_WORD = "(?![^\\s)\\].,;:!?\"])";

  /** A lone backtick, or one that an apostrophe closes, stays as it is. */
  static final Rule BACKTICKS =
      Rule.on(
          "(?<!`)(?:``([^`]{1,300}+)``|`(?![\\w:()-]{1,80}+'\\W)"
              + "([^`\\n]{1,200}+(?:\\n[^`\\n]{1,200}+)?+)`(?!\\w{3}))",
          (match, out) -> {
            if (match.group(1) != null) {
              out.code(match.group(1));
            } else {
              out.add(Style.QUOTED, match.group(2));
            }
          });

  /** Only around whole words, which leaves {@code a*b*c} and {@code *p = *q} alone. */
  static final Rule STARS =
      Rule.on(
          STARTS_WORD + "(\\*\\*?+)(\\w[^*`<\\\\{]{0,200}+)(?<=[\\w.:!?)])\\1" + ENDS_WORD,
          (match, out) ->
              out.add(
                  match.group(1).length() == 1 ? Style.EMPHASIS : Style.STRONG, match.group(2)));

  /** Only single ones, which leaves {@code __init__} alone. */
  static final Rule UNDERSCORES =
      Rule.on(
          STARTS_WORD + "_(\\p{L}[\\p{L} ]{0,80}+)(?<! )_" + ENDS_WORD,
          (match, out) -> out.add(Style.EMPHASIS, match.group(1)));

  static final Rule LINK =
      Rule.on(
          "(?<!\\w)\\[([^\\[\\]]{1,200}+)\\]\\((https?://[^\\s)]{1,400}+)\\)",
          (match, out) -> out.text(link(match.group(1), match.group(2))));

  static final Rule HEADING =
      Rule.on(
              "#{1,6}+ ++([A-Z][^\n`#]*+)#*+(?=\n|\\z)",
              (match, out) -> out.heading(match.group(1)))
          .atLineStart();

  private Inlines() {}

  /** A link as words: hover never holds one that a comment can label as it likes. */
  static String link(String label, String address) {
    return label.isBlank() || label.equals(address)
        ? address
        : label.strip() + " (" + address + ")";
  }

  /** {@code versionAdded} and {@code version-added} as "Version added". */
  static String title(String name) {
    String words = name.replaceAll("(?<=[a-z])(?=[A-Z])|[-_]", " ").toLowerCase(Locale.ROOT);
    return words.isEmpty() ? "" : Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }

  /** Gives each of the space-separated keys of a table its row's value. */
  @SafeVarargs
  static <V> Map<String, V> table(Map.Entry<String, V>... rows) {
    ImmutableMap.Builder<String, V> table = ImmutableMap.builder();
    for (Map.Entry<String, V> row : rows) {
      Splitter.on(' ').split(row.getKey()).forEach(key -> table.put(key, row.getValue()));
    }
    return table.buildOrThrow();
  }
}
