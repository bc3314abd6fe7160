package dev.resident.doc;

import com.google.common.base.CharMatcher;
import dev.resident.doc.Run.Style;
import java.util.ArrayList;
import java.util.List;

/** Brings a paragraph's runs into the form that the renderers rely on. */
final class Runs {
  private static final CharMatcher SPACE =
      CharMatcher.whitespace().or(CharMatcher.javaIsoControl());

  private final List<Run> tidy = new ArrayList<>();
  private final StringBuilder words = new StringBuilder();
  private Style style = Style.TEXT;
  private boolean owesSpace;

  /** Whether the space that is owed stood outside code, and so keeps two pieces of it apart. */
  private boolean partsCode;

  private Runs() {}

  /**
   * No run is empty or has its neighbour's style, and only plain text starts or ends in a space.
   */
  static List<Run> tidy(List<Run> runs) {
    Runs result = new Runs();
    for (Run run : runs) {
      if (run.style() != Style.INHERITED) {
        result.add(run.style(), run.text());
      } else if (!run.text().isEmpty()) {
        result.add(Style.TEXT, "See ");
        result.add(Style.CODE, run.text());
      }
    }
    result.switchTo(Style.INHERITED);
    return result.tidy;
  }

  private void add(Style next, String text) {
    String trimmed = SPACE.trimAndCollapseFrom(text, ' ');
    owesSpace |= !text.isEmpty() && SPACE.matches(text.charAt(0));
    partsCode |= !next.isCode() && !text.isEmpty();
    if (trimmed.isEmpty()) {
      return;
    }
    if (owesSpace && !words.isEmpty()) {
      switchTo(next == style && !(next.isCode() && partsCode) ? style : Style.TEXT);
      words.append(' ');
    }
    switchTo(next.isCode() && style.isCode() ? style : next);
    words.append(trimmed);
    partsCode = false;
    owesSpace = SPACE.matches(text.charAt(text.length() - 1));
  }

  private void switchTo(Style next) {
    if (next != style && !words.isEmpty()) {
      tidy.add(new Run(style, words.toString()));
      words.setLength(0);
    }
    style = next;
  }
}
