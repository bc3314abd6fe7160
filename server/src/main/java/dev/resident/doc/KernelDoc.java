package dev.resident.doc;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Linux kernel's comments: {@code name() - summary}, {@code @argument:} and named sections. */
final class KernelDoc implements Rule {
  private static final Pattern TITLE =
      Pattern.compile(
          "((?:struct|union|enum|typedef|define) ++)?+(\\w++)( ?\\(\\))?+"
              + "(?: *+(?:-++|:)\\s++| *+\\n(?=@)| ++-)");
  private static final Pattern ARGUMENT = Pattern.compile("@([\\w.]++) *+(?::(?!:)|- )");
  private static final Pattern HAS_ARGUMENT = Pattern.compile("(?m)^ *+" + ARGUMENT.pattern());
  private static final Pattern DOXYGEN =
      Pattern.compile("(?m)^ *+[@\\\\](?:param[ \\[]|brief |returns? )(?! *+[:-])");
  private static final Pattern SECTION =
      Pattern.compile(
          "(?i)@?(returns?|return values?|description|context|notes?|locking|examples?) *+::?+");
  private static final Rule REFERENCE =
      Rule.on(
          "(?<![\\w&%@])(?:@|%(?=-?[A-Z0-9]\\w|\\d|true|false)|&(?=[a-z]))"
              + "((?:(?:struct|union|enum|typedef)\\s)?+-?+\\w++(?:(?:\\.|->)\\w++){0,8}+(?:\\(\\))?+)",
          (match, out) -> out.code(match.group(1)));
  private static final Rule CALL =
      Rule.on("(?<!\\w)\\w++\\(\\)", (match, out) -> out.code(match.group()));

  private boolean endsAtBlank;

  private KernelDoc() {}

  static boolean recognises(String text) {
    Matcher title = TITLE.matcher(text);
    boolean namesCode =
        title.lookingAt()
            && (title.group(1) != null || title.group(3) != null || title.group(2).contains("_"));
    return (namesCode || HAS_ARGUMENT.matcher(text).find()) && !DOXYGEN.matcher(text).find();
  }

  static Doc parse(String text) {
    Matcher title = TITLE.matcher(text);
    boolean isTitled = title.lookingAt() && !SECTION.matcher(text).lookingAt();
    return Cursor.parse(
        isTitled ? text.substring(title.end()) : text,
        List.of(
            new KernelDoc().atLineStart(),
            Layout.withExamples(),
            Rest.ROLE,
            Rest.LITERAL,
            Inlines.BACKTICKS,
            Inlines.STARS,
            REFERENCE,
            CALL));
  }

  @Override
  public void read(Cursor in, DocBuilder out) {
    if (in.afterBlank() && endsAtBlank) {
      out.description();
      endsAtBlank = false;
    }
    boolean isArgument =
        in.look(ARGUMENT).filter(match -> !match.group(1).matches("(?i)returns?")).isPresent();
    if (isArgument) {
      out.entry(Section.PARAMETER, in.group(ARGUMENT), "");
      endsAtBlank = true;
    } else if (in.look(SECTION).isPresent()) {
      String title = Inlines.title(in.group(SECTION));
      endsAtBlank = false;
      out.description();
      if (title.startsWith("Return")) {
        out.entry(Section.RETURNS);
      } else if (!title.equals("Description")) {
        out.labelled(title);
      }
    }
  }
}
