package dev.resident.doc;

import java.util.List;
import java.util.regex.Pattern;

/** Writes Markdown in which nothing that a user wrote is markup. */
final class Markdown {
  private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>#|~&$]");
  private static final Pattern STARTS_BLOCK = Pattern.compile("^(\\d*+)([-+=.)])");
  private static final Pattern BACKTICKS = Pattern.compile("`+");
  private static final Pattern LANGUAGE = Pattern.compile("[\\w+#-]{1,20}");

  private Markdown() {}

  static String line(List<Run> runs) {
    StringBuilder line = new StringBuilder();
    for (int i = 0; i < runs.size(); i++) {
      String text = runs.get(i).text();
      line.append(
          switch (runs.get(i).style()) {
            case CODE, QUOTED -> code(text);
            case EMPHASIS -> emphasise(text, standsApart(runs, i) ? "*" : "");
            case STRONG -> emphasise(text, standsApart(runs, i) ? "**" : "");
            case TEXT, INHERITED -> escape(text);
          });
    }
    return STARTS_BLOCK.matcher(line).replaceFirst("$1\\\\$2");
  }

  static String codeBlock(String language, String code) {
    String fence = "`".repeat(Math.max(3, longestBackticks(code) + 1));
    return fence
        + (LANGUAGE.matcher(language).matches() ? language : "")
        + "\n"
        + code
        + "\n"
        + fence;
  }

  private static String escape(String text) {
    return SPECIAL.matcher(text).replaceAll("\\\\$0");
  }

  private static String emphasise(String text, String stars) {
    return stars + escape(text) + stars;
  }

  /** Whether stars around a run would be read as emphasis, whatever it holds. */
  private static boolean standsApart(List<Run> runs, int index) {
    Run before = index > 0 ? runs.get(index - 1) : Run.plain(" ");
    Run after = index + 1 < runs.size() ? runs.get(index + 1) : Run.plain(" ");
    return before.style() == Run.Style.TEXT
        && after.style() == Run.Style.TEXT
        && " (\"".indexOf(before.text().charAt(before.text().length() - 1)) >= 0
        && " ).,;:!?\"".indexOf(after.text().charAt(0)) >= 0;
  }

  private static String code(String text) {
    int longest = longestBackticks(text);
    String fence = "`".repeat(longest + 1);
    return longest == 0 ? fence + text + fence : fence + " " + text + " " + fence;
  }

  private static int longestBackticks(String text) {
    return BACKTICKS
        .matcher(text)
        .results()
        .mapToInt(run -> run.end() - run.start())
        .max()
        .orElse(0);
  }
}
