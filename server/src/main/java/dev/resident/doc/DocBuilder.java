package dev.resident.doc;

import dev.resident.doc.Run.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Collects what a dialect's rules read. Any order of calls gives a well-formed comment. */
final class DocBuilder {
  private final List<Block> description = new ArrayList<>();
  private final List<Doc.Entry> entries = new ArrayList<>();
  private final Map<Doc.Key, String> types = new LinkedHashMap<>();
  private final List<Run> runs = new ArrayList<>();
  private final Set<Style> open = EnumSet.noneOf(Style.class);
  private final StringBuilder verbatim = new StringBuilder();
  private boolean isVerbatim;
  private boolean inDescription = true;
  private List<Block> body = description;
  private String bullet = "";
  private int depth;

  /** Adds words in the styles that are open. */
  void text(String text) {
    add(open.stream().max(Comparator.naturalOrder()).orElse(Style.TEXT), text);
  }

  void code(String text) {
    add(Style.CODE, text);
  }

  void add(Style style, String text) {
    if (isVerbatim) {
      verbatim.append(text);
    } else if (!runs.isEmpty() || !text.isBlank() || style == Style.INHERITED) {
      runs.add(new Run(style, text));
    }
  }

  /** Opens or closes a style. It ends with its paragraph at the latest. */
  void style(Style style, boolean opens) {
    if (opens) {
      open.add(style);
    } else {
      open.remove(style);
    }
  }

  /** Ends the paragraph. A list item that has no words yet goes on. */
  void paragraph() {
    if (!runs.isEmpty()) {
      while (runs.size() > 1 && runs.getLast().equals(Run.plain(" "))) {
        runs.removeLast();
      }
      body.add(new Block.Paragraph(bullet, depth, List.copyOf(runs)));
      runs.clear();
      open.clear();
      bullet = "";
      depth = 0;
    }
  }

  boolean hasWords() {
    return !runs.isEmpty();
  }

  /** Starts a list item, or with an empty bullet a paragraph after a list. */
  void item(String mark, int level) {
    paragraph();
    bullet = mark;
    depth = level;
  }

  void heading(String title) {
    item("", 0);
    add(Style.STRONG, title);
    paragraph();
  }

  /** Starts a paragraph with a title such as "Note". */
  void labelled(String title) {
    item("", 0);
    add(Style.STRONG, title + ":");
    text(" ");
  }

  void codeBlock(String language, String lines) {
    item("", 0);
    String code = CommentText.dedent(lines);
    if (!code.isEmpty()) {
      body.add(new Block.Code(language, code));
    }
  }

  /** Between a start and an end, all words go to one code block, with their white space. */
  void verbatim(boolean starts) {
    if (isVerbatim && !starts) {
      codeBlock("", verbatim.toString());
      verbatim.setLength(0);
    }
    isVerbatim = starts;
  }

  boolean isVerbatim() {
    return isVerbatim;
  }

  /** What follows describes a parameter, a result or the like. */
  void entry(Section section, String name, String type) {
    discard();
    entries.add(new Doc.Entry(section, name, type, body));
  }

  void entry(Section section) {
    entry(section, "", "");
  }

  /** Gives the type of an entry that may come earlier, later or never. */
  void type(Section section, String name, String type) {
    types.put(new Doc.Key(section, name), type);
  }

  /** What follows is part of the description. */
  void description() {
    item("", 0);
    body = description;
    inDescription = true;
  }

  boolean inDescription() {
    return inDescription;
  }

  /** What follows is not shown. */
  void discard() {
    item("", 0);
    body = new ArrayList<>();
    inDescription = false;
  }

  Doc build() {
    verbatim(false);
    paragraph();
    List<Doc.Entry> typed = new ArrayList<>();
    for (Doc.Entry entry : entries) {
      String type = Objects.requireNonNullElse(types.remove(entry.key()), entry.type());
      typed.add(new Doc.Entry(entry.section(), entry.name(), type, entry.body()));
    }
    types.forEach(
        (key, type) -> typed.add(new Doc.Entry(key.section(), key.name(), type, List.of())));
    return new Doc(description, typed);
  }
}
