package dev.resident.doc;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The shapes that people give to lines in any dialect: paragraphs, lists, rules and examples. */
final class Layout implements Rule {
  private static final Pattern BULLET = Pattern.compile("(?:-#|[-*+•]|(\\d{1,3})[.)]) ++(?=\\S)");
  private static final Pattern RULER = Pattern.compile("[-=*~_#/^]{3,}+(?=\n|\\z)");
  private static final Pattern FENCE =
      Pattern.compile("(```|~~~)[`~]*+ *+\\{?\\.?([\\w+#-]*+)\\}?(?=\n)");
  private static final Pattern FENCE_END = Pattern.compile("[`~]*+");
  private static final Pattern TABLE = Pattern.compile("[|+][^\n]*+(?:\n *+[|+][^\n]*+){1,200}+");
  private static final Pattern MARKUP = Pattern.compile("[@\\\\<]|\\.\\. ");
  private static final int NEVER = 0;

  private final int exampleIndent;
  private final Deque<Integer> lists = new ArrayDeque<>();

  private Layout(int exampleIndent) {
    this.exampleIndent = exampleIndent;
  }

  /** For dialects in which indentation means nothing. */
  static Rule flowing() {
    return new Layout(NEVER).atLineStart();
  }

  /** For dialects in which an indented paragraph is an example. */
  static Rule withExamples() {
    return withExamples(4);
  }

  static Rule withExamples(int indent) {
    return new Layout(indent).atLineStart();
  }

  @Override
  public void read(Cursor in, DocBuilder out) {
    if (in.afterBlank()) {
      out.paragraph();
    }
    Optional<Matcher> fence = in.take(FENCE);
    if (fence.isPresent()) {
      out.codeBlock(fence.get().group(2), in.takeThrough(fence.get().group(1)));
      in.skip(FENCE_END);
    } else if (in.skip(RULER)) {
      out.paragraph();
    } else if (in.look(BULLET).isPresent() && mayStartItem(in)) {
      item(in, out);
    } else {
      if (!lists.isEmpty()
          && in.indent() <= lists.getLast()
          && (in.afterBlank() || in.indent() < lists.getLast())) {
        lists.clear();
        out.paragraph();
      }
      example(in, out);
    }
  }

  /** A wrapped sentence can have a minus or a number at the start of a line. */
  private boolean mayStartItem(Cursor in) {
    return in.afterBlank()
        || !lists.isEmpty()
        || in.indent() > in.previousIndent()
        || ":.".indexOf(in.previousLineEnd()) >= 0;
  }

  private void item(Cursor in, DocBuilder out) {
    while (!lists.isEmpty() && lists.getFirst() >= in.indent()) {
      lists.pop();
    }
    String number = in.group(BULLET);
    out.item(number.isEmpty() ? "-" : number + ".", lists.size());
    lists.push(in.indent());
  }

  private void example(Cursor in, DocBuilder out) {
    if (exampleIndent == NEVER) {
      return;
    }
    String margin = " ".repeat(in.indent());
    boolean isIntroduced = in.previousLineEnd() == ':';
    int deeper = in.indent() - in.previousIndent();
    if (in.look(TABLE).isPresent()) {
      in.take(TABLE).ifPresent(table -> out.codeBlock("text", margin + table.group()));
    } else if (lists.isEmpty()
        && out.inDescription()
        && (in.afterBlank() || isIntroduced)
        && deeper >= (isIntroduced ? 2 : exampleIndent)
        && in.look(MARKUP).isEmpty()) {
      out.codeBlock("", margin + in.takeIndented(in.previousIndent() + 1));
    }
  }
}
