package dev.resident.doc;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Moves through a comment once, offering each word and each sign to a dialect's rules. What no rule
 * takes is text. It never moves back, and nothing recurses.
 */
final class Cursor {
  private final String text;
  private final Map<Pattern, Matcher> matchers = new HashMap<>();
  private final Map<String, Integer> found = new HashMap<>();
  private int at;
  private int lineStart = -1;
  private int previousLineEnd;
  private int indent;
  private int previousIndent;
  private boolean afterBlank;

  private Cursor(String text) {
    this.text = "\n\n" + text;
  }

  /** Parses lines that end in LF and are indented with spaces. Earlier rules go first. */
  static Doc parse(String text, List<Rule> rules) {
    Cursor in = new Cursor(text);
    DocBuilder out = new DocBuilder();
    while (in.at < in.text.length()) {
      in.step(rules, out);
    }
    return out.build();
  }

  private void step(List<Rule> rules, DocBuilder out) {
    if (peek() == '\n' && !out.isVerbatim()) {
      nextLine();
      out.text(" ");
      return;
    }
    int start = at;
    for (int i = 0; i < rules.size() && at == start && !Character.isWhitespace(peek()); i++) {
      rules.get(i).read(this, out);
    }
    if (at == start) {
      boolean isWord = Character.isLetterOrDigit(text.charAt(at++));
      while (isWord && Character.isLetterOrDigit(peek())) {
        at++;
      }
      out.text(text.substring(start, at));
    }
  }

  private void nextLine() {
    previousLineEnd = at;
    previousIndent = indent;
    int breaks = 0;
    for (; peek() == '\n' || peek() == ' '; at++) {
      breaks += peek() == '\n' ? 1 : 0;
      indent = peek() == '\n' ? 0 : indent + 1;
    }
    afterBlank = breaks > 1;
    lineStart = at;
  }

  String text() {
    return text;
  }

  int position() {
    return at;
  }

  /** The next character; NUL at the end. */
  char peek() {
    return at < text.length() ? text.charAt(at) : 0;
  }

  char previous() {
    return text.charAt(at - 1);
  }

  boolean atLineStart() {
    return at == lineStart;
  }

  /** Whether a blank line, or nothing, stands above the current line. */
  boolean afterBlank() {
    return afterBlank;
  }

  int indent() {
    return indent;
  }

  int previousIndent() {
    return previousIndent;
  }

  /** The last character of the nearest line above that is not blank. */
  char previousLineEnd() {
    return text.charAt(Math.max(0, previousLineEnd - 1));
  }

  /** A match at the cursor. It lasts until the pattern is next used. */
  Optional<Matcher> look(Pattern pattern) {
    Matcher matcher =
        matchers.computeIfAbsent(pattern, _ -> pattern.matcher(text).useTransparentBounds(true));
    return matcher.region(at, text.length()).lookingAt() ? Optional.of(matcher) : Optional.empty();
  }

  Optional<Matcher> take(Pattern pattern) {
    Optional<Matcher> match = look(pattern);
    match.ifPresent(it -> at = it.end());
    return match;
  }

  /** Passes a pattern and gives its first group; empty if it does not match. */
  String group(Pattern pattern) {
    return take(pattern).map(match -> match.group(1)).orElse("");
  }

  boolean skip(Pattern pattern) {
    return take(pattern).isPresent();
  }

  /** Passes and gives the text before an offset. */
  String takeTo(int end) {
    int start = at;
    at = Math.clamp(end, at, text.length());
    return text.substring(start, at);
  }

  String restOfLine() {
    return takeTo(find("\n")).strip();
  }

  /** Passes the next closer, or all that is left, and gives what stood before it. */
  String takeThrough(String closer) {
    String inside = takeTo(find(closer));
    takeTo(at + closer.length());
    return inside;
  }

  /** Where a string next stands, or the end. No stretch is searched twice for the same string. */
  int find(String wanted) {
    int next = found.getOrDefault(wanted, -1);
    if (next < at) {
      next = text.indexOf(wanted, at);
      next = next < 0 ? text.length() : next;
      found.put(wanted, next);
    }
    return next;
  }

  /** Passes the rest of this line and all later ones that are blank or indented beyond a column. */
  String takeIndented(int column) {
    int end = find("\n");
    int line = end;
    for (int i = end; i < text.length(); i++) {
      if (text.charAt(i) == '\n') {
        line = i + 1;
      } else if (text.charAt(i) != ' ') {
        if (i - line <= column) {
          break;
        }
        int next = text.indexOf('\n', i);
        end = next < 0 ? text.length() : next;
        i = end - 1;
      }
    }
    return takeTo(end);
  }
}
