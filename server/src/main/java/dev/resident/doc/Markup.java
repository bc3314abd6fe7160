package dev.resident.doc;

import java.util.List;
import java.util.stream.Collectors;

/** A format that hover is written in. In either, a user's text reads as it was written. */
public enum Markup {
  MARKDOWN,
  PLAIN_TEXT;

  /** A whole comment. Its examples are in the given language unless they name another. */
  public String render(Doc doc, String language) {
    return new Page(this, language).write(doc);
  }

  /** Words as one paragraph. */
  public String text(String text) {
    return line(Runs.tidy(List.of(Run.plain(text))));
  }

  /** Words, then code, then words, as one paragraph. */
  public String text(String before, String code, String after) {
    return line(
        Runs.tidy(List.of(Run.plain(before), new Run(Run.Style.CODE, code), Run.plain(after))));
  }

  public String codeBlock(String language, String code) {
    return this == MARKDOWN ? Markdown.codeBlock(language, code) : code;
  }

  String line(List<Run> runs) {
    return this == MARKDOWN
        ? Markdown.line(runs)
        : runs.stream()
            .map(run -> run.style() == Run.Style.QUOTED ? "`" + run.text() + "`" : run.text())
            .collect(Collectors.joining());
  }
}
