package dev.resident.doc;

import static java.util.Map.entry;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Python's docstrings: reST's fields, and Google's and NumPy's sections, in any mix. */
final class Docstring implements Rule {
  private static final Pattern FIELD = Pattern.compile("[:@]([a-zA-Z]++)((?: [^:\n]++)?+):(?!\\S)");
  private static final Pattern GOOGLE_TITLE = Pattern.compile("([A-Z][a-zA-Z ]{2,24}+):(?=\n)");
  private static final Pattern UNDERLINED =
      Pattern.compile("(\\w[^\n]*+)\n *+([-=~^])\\2{2,}+(?=\n|\\z)");
  private static final Pattern GOOGLE_ITEM =
      Pattern.compile(
          "([\\\\*\\w.]++(?:, [*\\w]++){0,9}+)(?: *+\\(([^\n]{1,200}?)\\))? *+:(?!\\S)");
  private static final Pattern GOOGLE_TYPE = Pattern.compile("([\\w.]++(?:\\[[^:\n]++)?+):(?!\\S)");
  private static final Pattern ROLE = Pattern.compile("(?::\\w{1,10}+){1,2}+:`~?|[`\\\\]");
  private static final Map<String, Section> SECTIONS =
      Inlines.table(
          entry(
              "param parameter parameters params arg args argument arguments key keyword kwarg"
                  + " keyword-args keyword-arguments other-parameters type",
              Section.PARAMETER),
          entry("var ivar cvar vartype attributes", Section.MEMBER),
          entry("return returns rtype", Section.RETURNS),
          entry("yield yields ytype", Section.YIELDS),
          entry("raise raises except exception throws", Section.THROWS),
          entry("deprecated", Section.DEPRECATED));
  private static final Pattern DEPRECATED = Pattern.compile("\\.\\. deprecated:: *+");
  private static final Pattern TYPE_FIELD = Pattern.compile("(?:r|y|var)?type");

  /** A titled section. Google indents its items, and NumPy does not. */
  private record Open(Section section, int indent, boolean isNumpy) {}

  private @Nullable Open open;

  /** The indentation of the line that started the current entry; negative outside entries. */
  private int entryIndent = -1;

  private Docstring() {}

  static Doc parse(String text) {
    Rule blocks = Rest::block;
    return Cursor.parse(
        text,
        List.of(
            new Docstring().atLineStart(),
            blocks.atLineStart(),
            Layout.flowing(),
            Rest.LITERAL,
            Rest.ROLE,
            Rest.LINK,
            Inlines.BACKTICKS,
            Inlines.STARS,
            Rest.ESCAPE));
  }

  @Override
  public void read(Cursor in, DocBuilder out) {
    if (entryIndent >= 0 && in.indent() > entryIndent) {
      return;
    }
    if (in.indent() < in.previousIndent()) {
      out.paragraph();
    }
    boolean leavesSection =
        open != null
            && !open.isNumpy()
            && in.indent() <= open.indent()
            && (entryIndent >= 0 || in.afterBlank());
    if (leavesSection) {
      open = null;
    }
    if (entryIndent >= 0
        && (open != null || leavesSection || in.afterBlank() || in.look(FIELD).isPresent())) {
      out.description();
      entryIndent = -1;
    }
    if (in.skip(DEPRECATED)) {
      out.entry(Section.DEPRECATED);
      out.text("Since version " + in.restOfLine() + ".");
      entryIndent = in.indent();
    } else if (!title(in, out) && !field(in, out) && open != null) {
      item(open, in, out);
    }
  }

  private boolean title(Cursor in, DocBuilder out) {
    boolean isNumpy = in.look(UNDERLINED).isPresent();
    Pattern form = isNumpy ? UNDERLINED : GOOGLE_TITLE;
    String title = in.look(form).map(match -> match.group(1)).orElse("");
    Section section = SECTIONS.get(title.toLowerCase(Locale.ROOT).replace(' ', '-'));
    if (section == null && !isNumpy) {
      return false;
    }
    in.skip(form);
    out.description();
    entryIndent = -1;
    open = section == null ? null : new Open(section, in.indent(), isNumpy);
    if (section == null) {
      out.heading(title);
    }
    return true;
  }

  private boolean field(Cursor in, DocBuilder out) {
    Optional<Matcher> field = in.take(FIELD);
    if (field.isEmpty()) {
      return false;
    }
    String kind = field.get().group(1).toLowerCase(Locale.ROOT);
    String argument = bare(field.get().group(2));
    int space = argument.lastIndexOf(' ');
    Section section = SECTIONS.get(kind);
    if (kind.equals("meta")) {
      out.discard();
    } else if (section == null) {
      out.entry(Section.NOTE, (Inlines.title(kind) + " " + argument).strip(), "");
    } else if (TYPE_FIELD.matcher(kind).matches()) {
      out.type(section, argument, bare(in.takeIndented(in.indent())));
    } else if (section.namesDeclarations() && space > 0) {
      out.entry(section, argument.substring(space + 1), argument.substring(0, space));
    } else {
      out.entry(section, argument, "");
    }
    entryIndent = in.indent();
    return true;
  }

  private void item(Open in, Cursor line, DocBuilder out) {
    Section section = in.section();
    entryIndent = line.indent();
    if (in.isNumpy()) {
      List<String> parts = Splitter.onPattern(" ?: ").limit(2).splitToList(line.restOfLine());
      boolean isType =
          parts.size() == 1 && (section == Section.RETURNS || section == Section.YIELDS);
      out.entry(
          section,
          isType ? "" : bare(parts.getFirst()),
          isType || parts.size() > 1 ? bare(parts.getLast()) : "");
    } else if (section.namesDeclarations() || section == Section.THROWS) {
      Optional<Matcher> item = line.take(GOOGLE_ITEM);
      out.entry(
          section,
          bare(item.map(it -> it.group(1)).orElse("")),
          bare(item.map(it -> it.group(2)).orElse("")));
    } else {
      out.entry(section, "", line.group(GOOGLE_TYPE));
      entryIndent = in.indent();
    }
  }

  /** A name or a type without the markup around it. */
  private static String bare(String text) {
    return ROLE.matcher(text).replaceAll("").strip();
  }
}
