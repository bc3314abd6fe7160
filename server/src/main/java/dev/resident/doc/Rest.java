package dev.resident.doc;

import com.google.common.base.CharMatcher;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The parts of reStructuredText that docstrings use, apart from their fields. */
final class Rest {
  private static final Pattern DIRECTIVE =
      Pattern.compile("\\.\\. ++(?:([\\w:-]{1,40}?)::(?!\\S))?+ *+");
  private static final Pattern OPTIONS = Pattern.compile("(?:\n *+:[\\w-]++:[^\n]*+){1,20}+");
  private static final Pattern DOCTEST = Pattern.compile(">>> ");
  private static final Pattern LITERAL_START = Pattern.compile("::(?=\n\n)");
  private static final Pattern TITLED = Pattern.compile("(?s)(.*\\S)\\s++<([^<>]++)>");
  private static final Set<String> CODE =
      Set.of("code", "code-block", "sourcecode", "doctest", "testcode", "math", "parsed-literal");
  private static final Set<String> PROSE_ROLES =
      Set.of("ref", "doc", "term", "dfn", "abbr", "guilabel");
  private static final Map<String, String> TITLES =
      Map.of(
          "versionadded", "Added in version",
          "versionchanged", "Changed in version",
          "versionremoved", "Removed in version",
          "seealso", "See also");

  /** As in {@code :py:class:`~a.B`}. */
  static final Rule ROLE =
      Rule.on(
          ":(?:[a-z]{1,10}+:(?!`))?+([\\w-]{1,30}+):`([^`]{1,300}+)`",
          (match, out) -> role(match.group(1), match.group(2), out));

  static final Rule LINK =
      Rule.on(
          "`([^`]{1,300}+)`__?+(?!\\w)",
          (match, out) -> {
            Matcher titled = TITLED.matcher(match.group(1));
            out.text(
                titled.matches() ? Inlines.link(titled.group(1), titled.group(2)) : match.group(1));
          });

  static final Rule ESCAPE =
      Rule.on(
          "\\\\([*`])|(?<=`)\\\\ ",
          (match, out) -> out.text(Objects.requireNonNullElse(match.group(1), "")));

  /** The indented block after a double colon. */
  static final Rule LITERAL =
      (in, out) -> {
        boolean followsWord = !Character.isWhitespace(in.previous());
        if (in.peek() == ':' && in.skip(LITERAL_START)) {
          out.text(followsWord ? ":" : "");
          out.codeBlock("", in.takeIndented(in.indent()));
        }
      };

  private Rest() {}

  /** Reads a directive, a comment or an interactive example at the start of a line. */
  static void block(Cursor in, DocBuilder out) {
    if (in.look(DOCTEST).isPresent()) {
      out.codeBlock("", " ".repeat(in.indent()) + in.takeTo(in.find("\n\n")));
    } else if (in.look(DIRECTIVE).isPresent()) {
      directive(in.group(DIRECTIVE), in, out);
    }
  }

  private static void directive(String name, Cursor in, DocBuilder out) {
    if (name.isEmpty()) {
      in.takeIndented(in.indent());
    } else if (CODE.contains(name)) {
      String argument = name.equals("math") ? "text" : in.restOfLine();
      in.skip(OPTIONS);
      out.codeBlock(argument, in.takeIndented(in.indent()));
    } else {
      out.labelled(TITLES.getOrDefault(name, Inlines.title(name)));
      if (name.startsWith("version")) {
        out.text(in.restOfLine() + ".");
      }
    }
  }

  private static void role(String name, String content, DocBuilder out) {
    Matcher titled = TITLED.matcher(content);
    String shown =
        titled.matches() ? titled.group(1) : CharMatcher.anyOf("!.").trimLeadingFrom(content);
    if (shown.startsWith("~")) {
      shown = shown.substring(Math.max(0, shown.lastIndexOf('.')) + 1);
    }
    if (name.equals("pep") || name.equals("rfc")) {
      out.text(name.toUpperCase(Locale.ROOT) + " " + shown);
    } else {
      out.add(PROSE_ROLES.contains(name) ? Run.Style.TEXT : Run.Style.CODE, shown);
    }
  }
}
