package dev.resident.doc;

import com.google.common.base.CharMatcher;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Takes the markers and the margin off a comment or a docstring. */
final class CommentText {
  private static final Pattern BLOCK_START =
      Pattern.compile("/\\*(?:\\*(?!/))*+!?+(?:<(?![a-z]++>))?");
  private static final Pattern STAR = Pattern.compile("^ *+(?:\\*++(?= |$)|\\*)");
  private static final Pattern LINE_MARKER =
      Pattern.compile("^ *+(?://[/!]<(?![a-z]++[ />])|//++!?|#++:?)");
  private static final Pattern QUOTES = Pattern.compile("([a-zA-Z]{0,2})(\"\"\"|'''|\"|')");
  private static final Pattern ESCAPE = Pattern.compile("\\\\(?:([\\\\'\"])|\n)");
  private static final int TAB = 8;

  private CommentText() {}

  static boolean isString(String raw) {
    return QUOTES.matcher(raw).lookingAt();
  }

  static String of(String raw) {
    String text = raw.lines().map(CommentText::expandTabs).collect(Collectors.joining("\n"));
    Matcher block = BLOCK_START.matcher(text);
    if (block.lookingAt()) {
      String inside = withoutEnd(text.substring(block.end()), "*/");
      return withoutMargin(withoutStars(CharMatcher.is('*').trimTrailingFrom(inside)));
    }
    Matcher quotes = QUOTES.matcher(text);
    if (quotes.lookingAt()) {
      String inside = withoutEnd(text.substring(quotes.end()), quotes.group(2));
      boolean isRaw = CharMatcher.anyOf("rR").matchesAnyOf(quotes.group(1));
      return withoutMargin(isRaw ? inside : ESCAPE.matcher(inside).replaceAll("$1"));
    }
    return dedent(without(LINE_MARKER, text));
  }

  /**
   * Removes the lines' common indentation, their trailing spaces and the blank lines around them.
   */
  static String dedent(String text) {
    return CharMatcher.is('\n').trimFrom(text.stripTrailing().stripIndent());
  }

  /** The first line starts after the opening marker, so it has no say in the margin. */
  private static String withoutMargin(String text) {
    int end = text.indexOf('\n');
    if (end < 0) {
      return text.strip();
    }
    String rest = text.substring(end + 1).stripTrailing().stripIndent();
    return CharMatcher.is('\n').trimFrom(text.substring(0, end).strip() + "\n" + rest);
  }

  /** Where few lines start with a star, those stars are bullets. */
  private static String withoutStars(String text) {
    List<String> lines = text.lines().skip(1).filter(line -> !line.isBlank()).toList();
    long starred = lines.stream().filter(line -> STAR.matcher(line).lookingAt()).count();
    boolean hasMargin =
        starred * 2 > lines.size() || (starred > 0 && STAR.matcher(lines.getFirst()).lookingAt());
    int end = text.indexOf('\n') + 1;
    return hasMargin ? text.substring(0, end) + without(STAR, text.substring(end)) : text;
  }

  private static String without(Pattern marker, String text) {
    return text.lines()
        .map(line -> marker.matcher(line).replaceFirst(""))
        .collect(Collectors.joining("\n"));
  }

  private static String withoutEnd(String text, String end) {
    return text.endsWith(end) ? text.substring(0, text.length() - end.length()) : text;
  }

  private static String expandTabs(String line) {
    StringBuilder expanded = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (c == '\t') {
        expanded.repeat(' ', TAB - expanded.length() % TAB);
      } else {
        expanded.append(Character.isISOControl(c) ? ' ' : c);
      }
    }
    return expanded.toString();
  }
}
