package dev.resident.doc;

import java.util.regex.Pattern;

/** A format that hover is written in. In either, a user's text reads as it was written. */
public enum Markup {
  MARKDOWN,
  PLAIN_TEXT;

  private static final Pattern SPECIAL = Pattern.compile("[\\\\`*_\\[\\]<>#|~&!$]");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  public String text(String text) {
    return this == MARKDOWN ? SPECIAL.matcher(text).replaceAll("\\\\$0") : text;
  }

  public String codeBlock(String language, String code) {
    if (this == PLAIN_TEXT) {
      return code;
    }
    int longest =
        BACKTICKS.matcher(code).results().mapToInt(run -> run.group().length()).max().orElse(0);
    String fence = "`".repeat(Math.max(3, longest + 1));
    return fence + language + "\n" + code + "\n" + fence;
  }
}
