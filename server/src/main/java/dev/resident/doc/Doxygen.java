package dev.resident.doc;

import static java.util.Map.entry;

import com.google.common.base.CharMatcher;
import dev.resident.doc.Run.Style;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** Doxygen's commands, with HeaderDoc's. One that is not known stays as text. */
final class Doxygen implements Rule {
  private static final Pattern COMMAND =
      Pattern.compile("(?<![\\w@\\\\])[@\\\\]([a-zA-Z]++)(?![\\w@])");
  private static final Pattern SPACE = Pattern.compile("(?::(?!:))?+ *+");
  private static final Pattern DIRECTION = Pattern.compile("\\[([a-z, ]{2,9}+)\\] *+");
  private static final Pattern NAMES =
      Pattern.compile("\\s*+([^\\s,@\\\\]++(?:,[^\\s,]++){0,20}+),?+(?: ++[-:] )?+");
  private static final Pattern WORD =
      Pattern.compile("[ \n]++(?![@\\\\])((?:[^\\s(),;]{1,200}+|\\([^()\n]{0,80}+\\)){1,8}+)");
  private static final Pattern LABEL = Pattern.compile(" *+\"([^\"\n]{1,200}+)\"");
  private static final Pattern LANGUAGE = Pattern.compile("\\{\\.?([\\w+]{1,20}+)\\}");
  private static final Rule ESCAPE =
      Rule.on(
          "\\\\([@&$#<>%])|\\\\n(?=\n|\\z)(?<= ..)|(?<!\\S)[@\\\\][{}](?!\\S)",
          (match, out) -> out.text(Objects.requireNonNullElse(match.group(1), "")));
  private static final Rule FORMULA =
      Rule.on(
          "[@\\\\]f[$\\[]([^$]{1,400}?)[@\\\\]f[$\\]]", (match, out) -> out.code(match.group(1)));

  private enum Meaning {
    DESCRIPTION,
    PARAMETER,
    TYPE_PARAMETER,
    MEMBER,
    RETURNS,
    RETURN_VALUE,
    THROWS,
    DEPRECATED,
    SINCE,
    SEE,
    NOTE,
    TITLE,
    HEADING,
    ITEM,
    BLOCK,
    CODE,
    EMPHASIS,
    STRONG,
    REFERENCE,
    COPY,
    INHERIT,
    /** Says what is documented or where it is filed, up to the end of its line. */
    STRUCTURE,
    NOTHING
  }

  private static final Map<String, Meaning> MEANINGS =
      Inlines.table(
          entry("brief short details abstract discussion summary description", Meaning.DESCRIPTION),
          entry("param params", Meaning.PARAMETER),
          entry("tparam templatefield", Meaning.TYPE_PARAMETER),
          entry("field constant", Meaning.MEMBER),
          entry("return returns result Return Returns", Meaning.RETURNS),
          entry("retval", Meaning.RETURN_VALUE),
          entry("throw throws exception", Meaning.THROWS),
          entry("deprecated", Meaning.DEPRECATED),
          entry("since", Meaning.SINCE),
          entry("see sa seealso", Meaning.SEE),
          entry(
              "note warning attention remark remarks pre post invariant todo bug important author"
                  + " authors version date example",
              Meaning.NOTE),
          entry("par", Meaning.TITLE),
          entry("section subsection subsubsection paragraph", Meaning.HEADING),
          entry("li arg", Meaning.ITEM),
          entry("code verbatim dot msc textblock", Meaning.BLOCK),
          entry("c p", Meaning.CODE),
          entry("a e em", Meaning.EMPHASIS),
          entry("b", Meaning.STRONG),
          entry("ref link", Meaning.REFERENCE),
          entry("copydoc copybrief copydetails", Meaning.COPY),
          entry("inheritdoc inheritDoc", Meaning.INHERIT),
          entry(
              "file class struct union enum fn def var typedef namespace interface protocol"
                  + " category method function property const define header name defgroup"
                  + " addtogroup ingroup weakgroup relates relatesalso memberof headerfile anchor"
                  + " overload image macro copyright cond",
              Meaning.STRUCTURE),
          entry(
              "internal endinternal endlink endcond private public protected hideinitializer"
                  + " showinitializer nosubgrouping parblock endparblock",
              Meaning.NOTHING));
  private static final Map<String, String> TITLES =
      Map.of("pre", "Precondition", "post", "Postcondition");

  /** What is a command even in a comment that is not marked as documentation. */
  private static final Pattern UNMISTAKABLE =
      Pattern.compile(
          "\\\\(?:[pc] |[a-z]{2})|@(?:param|returns?|brief|throws|see|note|code|deprecated)\\b");

  private final boolean isMarked;

  private Doxygen(boolean isMarked) {
    this.isMarked = isMarked;
  }

  static Doc parse(String text) {
    return Cursor.parse(
        text,
        List.of(
            new Doxygen(true),
            Layout.withExamples(),
            Inlines.HEADING,
            new InlineTags(),
            new Elements(text, false),
            Inlines.BACKTICKS,
            Inlines.STARS,
            Inlines.LINK,
            FORMULA,
            ESCAPE));
  }

  /** An ordinary comment, in which little but the layout is markup. */
  static Doc plain(String text) {
    return Cursor.parse(
        text,
        List.of(new Doxygen(false), Layout.withExamples(), new InlineTags(), Inlines.BACKTICKS));
  }

  @Override
  public void read(Cursor in, DocBuilder out) {
    if (in.atLineStart() && in.afterBlank() && !out.inDescription()) {
      out.description();
    }
    if ((in.peek() != '@' && in.peek() != '\\') || out.isVerbatim()) {
      return;
    }
    String name = in.look(COMMAND).map(match -> match.group(1)).orElse("");
    Meaning meaning = MEANINGS.get(name);
    if (meaning != null && isCommand(name, meaning, in)) {
      String sign = String.valueOf(in.peek());
      int start = in.position();
      in.skip(COMMAND);
      switch (meaning) {
        case CODE, EMPHASIS, STRONG, REFERENCE -> word(sign + name, meaning, in, out);
        case SEE -> see(start, in, out);
        case BLOCK -> block(sign, name, in, out);
        default -> command(name, meaning, in, out);
      }
    }
  }

  private boolean isCommand(String name, Meaning meaning, Cursor in) {
    boolean isOutOfPlace =
        switch (meaning) {
          case STRUCTURE, MEMBER, HEADING -> !in.atLineStart() && !name.endsWith("group");
          default -> false;
        };
    return !isOutOfPlace && (isMarked || in.look(UNMISTAKABLE).isPresent());
  }

  private static void command(String name, Meaning meaning, Cursor in, DocBuilder out) {
    in.skip(SPACE);
    switch (meaning) {
      case DESCRIPTION -> out.description();
      case PARAMETER -> {
        String direction = in.group(DIRECTION);
        out.entry(Section.PARAMETER, name(in), direction);
      }
      case TYPE_PARAMETER -> out.entry(Section.TYPE_PARAMETER, name(in), "");
      case MEMBER -> out.entry(Section.MEMBER, name(in), "");
      case RETURNS -> out.entry(Section.RETURNS);
      case RETURN_VALUE -> out.entry(Section.RETURNS, name(in), "");
      case THROWS -> out.entry(Section.THROWS, name(in), "");
      case DEPRECATED -> out.entry(Section.DEPRECATED);
      case SINCE -> out.entry(Section.SINCE);

      case NOTE -> {
        out.description();
        out.labelled(TITLES.getOrDefault(name, Inlines.title(name)));
      }
      case TITLE, HEADING -> {
        out.description();
        String line = in.restOfLine();
        out.heading(meaning == Meaning.TITLE ? line : line.substring(line.indexOf(' ') + 1));
      }
      case ITEM -> out.item("-", 0);
      case COPY -> out.add(Style.INHERITED, in.restOfLine());
      case INHERIT -> out.add(Style.INHERITED, "");
      case STRUCTURE -> in.takeTo(Math.min(in.find("\n"), Math.min(in.find(" @"), in.find(" \\"))));
      default -> {}
    }
  }

  /** In the middle of a sentence, the command stands for the word. */
  private static void see(int start, Cursor in, DocBuilder out) {
    in.skip(SPACE);
    String text = in.text();
    int before = start - 1;
    while (before > 0 && text.charAt(before) == ' ') {
      before--;
    }
    if ("\n.".indexOf(text.charAt(before)) >= 0 || !out.hasWords()) {
      out.entry(Section.SEE);
    } else {
      out.text("see ");
    }
  }

  private static String name(Cursor in) {
    return CharMatcher.is(':').trimTrailingFrom(in.group(NAMES));
  }

  private static void word(String command, Meaning meaning, Cursor in, DocBuilder out) {
    String written = in.group(WORD);
    String word = CharMatcher.anyOf(".:!?").trimTrailingFrom(written);
    String label = meaning == Meaning.REFERENCE ? in.group(LABEL) : "";
    if (written.isEmpty()) {
      out.text(in.peek() == ' ' ? "" : command);
    } else if (!label.isEmpty()) {
      out.text(label);
    } else {
      out.add(
          meaning == Meaning.EMPHASIS
              ? Style.EMPHASIS
              : meaning == Meaning.STRONG ? Style.STRONG : Style.CODE,
          word);
      out.text(written.substring(word.length()));
    }
  }

  private static void block(String sign, String name, Cursor in, DocBuilder out) {
    String language = name.equals("code") ? in.group(LANGUAGE) : "text";
    String closer = name.equals("textblock") ? "/" + name : "end" + name;
    String other = sign.equals("@") ? "\\" : "@";
    String first = in.find(sign + closer) <= in.find(other + closer) ? sign : other;
    out.codeBlock(language, in.takeThrough(first + closer));
  }
}
