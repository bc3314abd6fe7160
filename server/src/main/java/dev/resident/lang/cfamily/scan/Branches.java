package dev.resident.lang.cfamily.scan;

import dev.resident.text.Span;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Chooses the {@code #if} branches that the parser sees. It sees them all, except {@code #if 0} and
 * those that only repeat part of a construct which an earlier branch began.
 */
final class Branches {
  /** Looking ahead rereads a branch once for each group around it. */
  private static final int MAX_LOOKAHEAD_DEPTH = 16;

  private final Edits edits;
  private final Deque<Group> open = new ArrayDeque<>();
  private int brackets;
  private int lastKind = ';';
  private int tokenCount;
  private int hiding;
  private int dead;

  private enum State {
    LIVE,
    HIDDEN,
    DEAD
  }

  private static final class Group {
    State state = State.LIVE;
    int start;
    int brackets;
    int tokenCount;
    boolean partial;
  }

  Branches(Edits edits) {
    this.edits = edits;
  }

  boolean isOpen() {
    return !open.isEmpty();
  }

  boolean isHiding() {
    return hiding > 0;
  }

  boolean isDead() {
    return dead > 0;
  }

  boolean hasSeenCode() {
    return tokenCount > 0;
  }

  /** Notes a token that the parser will see. */
  void saw(int kind) {
    brackets += nesting(kind);
    lastKind = kind;
    tokenCount++;
  }

  void open(Span directive, boolean never) {
    open.push(new Group());
    enter(open.element(), directive.end(), never ? State.DEAD : State.LIVE);
  }

  void branch(Span directive, boolean never) {
    Group group = open.element();
    group.partial |=
        group.tokenCount != tokenCount && (group.brackets != brackets || !endsPart(lastKind));
    leave(group, directive.start());
    boolean repeats =
        group.partial && open.size() <= MAX_LOOKAHEAD_DEPTH && isPartial(directive.end());
    enter(group, directive.end(), never ? State.DEAD : repeats ? State.HIDDEN : State.LIVE);
  }

  void close(int offset) {
    leave(open.pop(), offset);
  }

  private void enter(Group group, int offset, State state) {
    group.state = state;
    group.start = offset;
    group.brackets = brackets;
    group.tokenCount = tokenCount;
    hiding += state == State.LIVE ? 0 : 1;
    dead += state == State.DEAD ? 1 : 0;
  }

  private void leave(Group group, int offset) {
    dead -= group.state == State.DEAD ? 1 : 0;
    if (group.state != State.LIVE && --hiding == 0) {
      edits.cut(group.start, offset);
    }
  }

  /** Whether the branch that starts here leaves a bracket unpaired, or finishes nothing. */
  private boolean isPartial(int offset) {
    Lexer lexer = new Lexer(edits.text(), offset, edits.text().length());
    int groups = 0;
    int depth = 0;
    boolean finishes = false;
    boolean inDirective = false;
    while (lexer.next() != Lexer.END) {
      inDirective &= !lexer.startsLine();
      if (lexer.kind() == '#' && lexer.startsLine()) {
        inDirective = true;
        String name = lexer.next() == Lexer.WORD ? lexer.word() : "";
        groups += name.startsWith("if") ? 1 : name.equals("endif") ? -1 : 0;
        if (groups < 0 || (groups == 0 && name.startsWith("el"))) {
          break;
        }
      } else if (!inDirective) {
        depth += nesting(lexer.kind());
        finishes |= lexer.kind() == ';' || lexer.kind() == '}';
      }
    }
    return depth != 0 || !finishes;
  }

  private static boolean endsPart(int kind) {
    return kind == ';' || kind == '}' || kind == ',' || kind == '{' || kind == ':';
  }

  private static int nesting(int kind) {
    return kind == '{' || kind == '(' ? 1 : kind == '}' || kind == ')' ? -1 : 0;
  }
}
