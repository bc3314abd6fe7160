package dev.resident.doc;

import dev.resident.doc.Block.Paragraph;
import dev.resident.doc.Run.Style;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Lays a comment out in sections, and cuts what is too long. Its markup spells out the pieces. */
final class Page {
  /** The characters for the description, and again for what follows it. */
  private static final int ROOM = 4_000;

  private static final int MAX_DEPTH = 5;
  private static final String CUT = "… (the rest is in the source)";

  private final Markup markup;
  private final String language;
  private final StringBuilder page = new StringBuilder();
  private int limit = ROOM;
  private boolean isCut;

  /** The depth of the list item just written, or -1 after anything else. */
  private int depth = -1;

  Page(Markup markup, String language) {
    this.markup = markup;
    this.language = language;
  }

  String write(Doc doc) {
    doc.description().forEach(block -> write(block, 0));
    limit = page.length() + ROOM;
    isCut = false;
    Map<Section, List<Doc.Entry>> sections = new EnumMap<>(Section.class);
    doc.entries()
        .forEach(it -> sections.computeIfAbsent(it.section(), _ -> new ArrayList<>()).add(it));
    sections.forEach(this::section);
    return page.toString();
  }

  private void section(Section section, List<Doc.Entry> entries) {
    if (section == Section.NOTE) {
      entries.forEach(entry -> titled(entry.name(), entry));
    } else if (entries.size() == 1 && entries.getFirst().name().isEmpty()) {
      titled(section.title(), entries.getFirst());
    } else {
      write(new Paragraph(List.of(new Run(Style.STRONG, section.title() + ":"))), 0);
      entries.forEach(this::listed);
    }
  }

  private void titled(String title, Doc.Entry entry) {
    boolean isBare = entry.type().isEmpty() && entry.body().isEmpty();
    List<Run> head = new ArrayList<>();
    head.add(new Run(Style.STRONG, isBare ? title : title + ":"));
    head.add(new Run(Style.CODE, " " + entry.type()));
    entry(new Paragraph(head), entry.type().isEmpty() ? " " : " — ", entry.body());
  }

  private void listed(Doc.Entry entry) {
    List<Run> head = new ArrayList<>(List.of(new Run(Style.CODE, entry.name())));
    if (!entry.type().isEmpty()) {
      boolean isNamed = !entry.name().isEmpty();
      head.addAll(
          List.of(
              Run.plain(isNamed ? " (" : ""),
              new Run(Style.CODE, entry.type()),
              Run.plain(isNamed ? ")" : "")));
    }
    entry(
        new Paragraph("-", 0, head),
        (entry.name() + entry.type()).isEmpty() ? "" : " — ",
        entry.body());
  }

  /** Writes a heading with the body's first paragraph on its line, and the rest below. */
  private void entry(Paragraph head, String separator, List<Block> body) {
    List<Run> runs = new ArrayList<>(head.runs());
    int joined = 0;
    if (!body.isEmpty() && body.getFirst() instanceof Paragraph first && first.bullet().isEmpty()) {
      runs.add(Run.plain(Runs.tidy(first.runs()).isEmpty() ? "" : separator));
      runs.addAll(first.runs());
      joined = 1;
    }
    write(head.with(runs), 0);
    body.stream().skip(joined).forEach(block -> write(block, head.bullet().isEmpty() ? 0 : 1));
  }

  private void write(Block block, int nesting) {
    if (isCut) {
      return;
    }
    String margin = depth < 0 ? "" : "  ".repeat(nesting);
    switch (block) {
      case Block.Code(String written, String text) -> {
        String code =
            markup.codeBlock(
                written.isEmpty() ? language : written, fit(text, limit - page.length()));
        append("\n\n", code.indent(margin.length()).stripTrailing());
        depth = margin.isEmpty() ? -1 : 0;
      }
      case Paragraph paragraph -> paragraph(paragraph, nesting, margin);
    }
    if (isCut) {
      append("\n\n", markup.text(CUT));
      depth = -1;
    }
  }

  private void paragraph(Paragraph paragraph, int nesting, String margin) {
    String line = markup.line(fit(Runs.tidy(paragraph.runs())));
    if (line.isEmpty()) {
      return;
    }
    if (paragraph.bullet().isEmpty()) {
      append("\n\n", margin + line);
      depth = margin.isEmpty() ? -1 : 0;
    } else {
      boolean isTight = depth >= 0 || markup == Markup.PLAIN_TEXT;
      depth = Math.min(Math.min(paragraph.depth() + nesting, depth + 1), MAX_DEPTH);
      append(isTight ? "\n" : "\n\n", "    ".repeat(depth) + paragraph.bullet() + " " + line);
    }
  }

  private List<Run> fit(List<Run> runs) {
    List<Run> kept = new ArrayList<>();
    int room = limit - page.length();
    for (int i = 0; i < runs.size() && !isCut; i++) {
      Run run = runs.get(i);
      kept.add(new Run(run.style(), fit(run.text(), room)));
      room -= run.text().length();
    }
    return isCut ? Runs.tidy(kept) : kept;
  }

  /** Cuts between words where there are any, and never inside a character. */
  private String fit(String text, int room) {
    if (text.length() <= room) {
      return text;
    }
    isCut = true;
    int end = Math.max(0, room);
    int space = text.lastIndexOf(' ', end);
    boolean splitsPair = end > 0 && Character.isLowSurrogate(text.charAt(end));
    return text.substring(0, space > end - 40 ? Math.max(0, space) : splitsPair ? end - 1 : end);
  }

  private void append(String gap, String text) {
    page.append(page.isEmpty() ? "" : gap).append(text);
  }
}
