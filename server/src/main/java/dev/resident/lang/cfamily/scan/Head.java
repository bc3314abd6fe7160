package dev.resident.lang.cfamily.scan;

import com.google.common.base.CharMatcher;
import dev.resident.text.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Cuts the macros out of one declaration, up to its body, or out of one parameter.
 *
 * <p>A declaration has room for one type and one declared name. Where it holds more names than
 * that, their spelling and their place decide which two stay.
 */
final class Head {
  private static final int MAX_DEPTH = 8;
  private static final int MAX_NAMES = 16;

  private final Tokens tokens;
  private final Edits edits;
  private final Setting setting;
  private final int to;
  private final int depth;
  private final List<Name> names = new ArrayList<>();
  private int at;
  private boolean typed;

  /** The number of names before the first {@code *} or {@code &}, or -1. */
  private int pointer = -1;

  /**
   * Where a head stands.
   *
   * @param className the class whose constructors may be declared here, or empty
   * @param beforeBrace whether an opening brace follows it
   */
  record Setting(String className, boolean beforeBrace) {}

  private Head(Tokens tokens, Span range, Edits edits, Setting setting, int depth) {
    this.tokens = tokens;
    this.edits = edits;
    this.setting = setting;
    this.at = range.start();
    this.to = range.end();
    this.depth = depth;
  }

  static Shape clean(Tokens tokens, Span range, Edits edits, Setting setting) {
    return new Head(tokens, range, edits, setting, 0).specifiers();
  }

  /** Cleans the declarators that follow a class's body. */
  static Shape cleanAfterType(Tokens tokens, Edits edits, Setting setting) {
    Head head = new Head(tokens, new Span(0, tokens.size()), edits, setting, 0);
    head.typed = true;
    return head.specifiers();
  }

  private Shape specifiers() {
    while (at < to) {
      if (Name.startsAt(tokens, at)) {
        Name name = Name.read(tokens, at, to);
        at = name.after();
        if (isFunction(name)) {
          return declare(name);
        }
        if (tokens.kind(name.last()) == '*') {
          pointer = pointer < 0 ? names.size() : pointer;
          at = name.last() + 1;
        } else {
          add(name);
        }
      } else if (tokens.kind(at) == Lexer.WORD) {
        Shape shape = keyword();
        if (shape != null) {
          return shape;
        }
      } else if (tokens.kind(at) == '(') {
        return wrappedDeclarator();
      } else if (!punctuation()) {
        break;
      }
    }
    return chooseDeclarator();
  }

  private boolean punctuation() {
    if (tokens.isPointer(at)) {
      pointer = pointer < 0 ? names.size() : pointer;
      at++;
    } else if (tokens.kind(at) == '[' && tokens.kind(at + 1) == '[') {
      at = edits.cut(tokens, at, tokens.after(at));
    } else if (tokens.kind(at) == '.') {
      at++;
    } else {
      return false;
    }
    return true;
  }

  /** Steps over a keyword, unless it settles the shape. */
  private @Nullable Shape keyword() {
    switch (tokens.keyword(at)) {
      case ATTRIBUTE, ASSEMBLY -> at = edits.cut(tokens, at, tokens.afterCall(at));
      case QUALIFIER -> at++;
      case SPECIFIER -> {
        return specifier();
      }
      case PRIMITIVE -> type(at + 1);
      case TYPE_OF -> typeOf();
      case TAG -> {
        return tag();
      }
      case TEMPLATE -> {
        cutNames(null);
        at = tokens.kind(at + 1) == '<' ? tokens.afterAngles(at + 1, to) : at + 1;
      }
      case REQUIRES -> constraint();
      case NAMESPACE -> {
        return namespace();
      }
      default -> {
        cutNames(null);
        return new Shape.Other();
      }
    }
    return null;
  }

  private @Nullable Shape specifier() {
    if (names.stream().allMatch(name -> name.isCall() || name.spelling() != Spelling.PLAIN)) {
      cutNames(null);
    }
    boolean linkage = tokens.kind(at + 1) == Lexer.STRING;
    boolean conditional = tokens.word(at).equals("explicit");
    at = linkage ? at + 2 : conditional ? edits.cut(tokens, at + 1, tokens.afterCall(at)) : at + 1;
    return linkage && at == to ? new Shape.Namespace() : null;
  }

  private void type(int after) {
    cutNames(null);
    typed = true;
    at = after;
  }

  private void typeOf() {
    int after = tokens.afterCall(at);
    if (!tokens.word(at).equals("decltype")) {
      edits.cut(tokens, at + 1, after);
    }
    type(tokens.kind(after) == Lexer.SCOPE ? Name.read(tokens, after, to).end() : after);
  }

  private void constraint() {
    int start = at++;
    while (at < to) {
      if (tokens.keyword(at) == Keyword.REQUIRES) {
        at = tokens.after(tokens.afterCall(at));
      } else {
        at = Name.startsAt(tokens, at) ? Name.read(tokens, at, to).end() : tokens.after(at);
      }
      if (tokens.kind(at) != '&' && tokens.kind(at) != '|') {
        break;
      }
      at += 2;
    }
    edits.cut(tokens, start, Math.min(at, to));
  }

  private Shape namespace() {
    cutNames(null);
    if (!setting.beforeBrace()) {
      return new Shape.Other();
    }
    if (tokens.isName(at + 1) && tokens.keyword(to - 2) != Keyword.SPECIFIER) {
      edits.cut(tokens, Name.read(tokens, at + 1, to).end(), to);
    }
    return new Shape.Namespace();
  }

  private @Nullable Shape tag() {
    cutNames(null);
    ClassHead head = new ClassHead(tokens, at, to, edits);
    Optional<Shape> definition = setting.beforeBrace() ? head.asDefinition() : Optional.empty();
    if (definition.isEmpty()) {
      type(head.asType());
    }
    return definition.orElse(null);
  }

  private boolean isFunction(Name name) {
    if (!name.isCall() || tokens.kind(name.last()) == '*') {
      return false;
    }
    if (name.isSpecial(tokens, setting.className())) {
      return true;
    }
    if (!typed && names.isEmpty()) {
      return !name.isSimple();
    }
    return switch (name.spelling()) {
      case PLAIN -> true;
      case RESERVED -> name.takesParameters(tokens);
      case CAPITALS ->
          hasSolidType()
              && (tokens.kind(at) == '(' || (name.takesParameters(tokens) && !tokens.isName(at)));
      case DECORATION -> false;
    };
  }

  private boolean hasSolidType() {
    return typed || pointer > 0 || names.stream().anyMatch(name -> typeRank(name) > 2);
  }

  private void add(Name name) {
    if (!typed && pointer < 0 && (name.isCall() ? standsAlone(name) : isStray(name))) {
      cutNames(null);
      edits.cut(tokens, name.first(), name.after());
    } else {
      if (names.size() == MAX_NAMES) {
        cutNames(null);
      }
      names.add(name);
    }
  }

  /** Whether a macro call ends its line, and is not the return type of a function on the next. */
  private boolean standsAlone(Name call) {
    boolean beforeFunction =
        tokens.isName(at)
            && tokens.kind(at + 1) == '('
            && Spelling.of(tokens.word(at)) != Spelling.CAPITALS
            && Character.isUpperCase(tokens.word(call.first()).charAt(0))
            && tokens.arguments(call.end()).size() == 1;
    return at < to && tokens.startsLine(at) && !beforeFunction;
  }

  /** Whether a bare macro fills its line, and what comes next cannot have it for a type. */
  private boolean isStray(Name name) {
    if (name.spelling() != Spelling.CAPITALS
        || at >= to
        || !tokens.startsLine(name.first())
        || !tokens.startsLine(at)
        || !tokens.isName(at)) {
      return false;
    }
    Name next = Name.read(tokens, at, to);
    return !edits.isTight(tokens.end(at - 1), tokens.start(at))
        || (next.isCall()
            && !next.takesParameters(tokens)
            && (next.spelling() == Spelling.CAPITALS
                || (next.after() < to && tokens.isName(next.after()))));
  }

  /** Decides once no name was plainly a function's. */
  private Shape chooseDeclarator() {
    int first = Math.max(pointer, typed ? 0 : 1);
    boolean earliestWins = typed || pointer >= 0 || (first < names.size() && isPlain(first - 1));
    Name best = null;
    for (Name name : names.subList(Math.min(first, names.size()), names.size())) {
      int margin = best == null ? 1 : declaratorRank(name) - declaratorRank(best);
      if (margin > 0 || (margin == 0 && (!earliestWins || name.spelling() == Spelling.PLAIN))) {
        best = name;
      }
    }
    if (best == null && depth == 0 && !typed && pointer < 0) {
      return macroOnly();
    }
    if (best != null && best.isCall() && !hasSolidType() && depth == 0) {
      return macroOnly();
    }
    if (best == null || declaratorRank(best) == 0) {
      keepType();
      return suffixes(false);
    }
    return declare(best);
  }

  private boolean isPlain(int index) {
    return names.get(index).spelling() == Spelling.PLAIN;
  }

  private static int declaratorRank(Name name) {
    return switch (name.spelling()) {
      case DECORATION -> 0;
      case CAPITALS -> name.isCall() ? 1 : 2;
      case RESERVED -> name.isCall() ? 1 : 3;
      case PLAIN -> name.isCall() ? 1 : 4;
    };
  }

  private Shape macroOnly() {
    if (names.isEmpty()) {
      return at < to ? new Shape.Other() : new Shape.Nothing();
    }
    DefiningMacro macro = new DefiningMacro(tokens, names.removeLast(), edits);
    cutNames(null);
    if (at == to) {
      return macro.rewrite(setting.beforeBrace());
    }
    if (tokens.kind(at) == '=') {
      macro.variable();
    }
    return new Shape.Other();
  }

  private Shape declare(Name declarator) {
    names.removeIf(name -> name.first() >= declarator.first());
    if (declarator.isSpecial(tokens, setting.className())
        && tokens.keyword(declarator.last()) != Keyword.OPERATOR) {
      cutNames(null);
    }
    keepType();
    at = declarator.end();
    if (declarator.isCall() && tokens.kind(declarator.after()) == '(') {
      at = new DefiningMacro(tokens, declarator, edits).asFunctionName();
    }
    if (declarator.isCall() && depth == 0 && isOldStyle(declarator)) {
      return setting.beforeBrace() ? new Shape.Function(-1) : new Shape.OldStyleFunction();
    }
    return suffixes(declarator.isCall());
  }

  private boolean isOldStyle(Name function) {
    int after = function.after();
    if (tokens.isCpp() || tokens.kind(after) != Lexer.WORD || tokens.kind(after + 1) == '(') {
      return false;
    }
    List<Span> parameters = tokens.arguments(function.end());
    int semicolon = tokens.find(';', after, to);
    String declared = tokens.word(tokens.find('[', after, semicolon) - 1);
    return parameters.stream().allMatch(one -> one.length() == 1 && tokens.isName(one.start()))
        && parameters.stream().anyMatch(one -> tokens.word(one.start()).equals(declared));
  }

  private Shape wrappedDeclarator() {
    if (depth == 0 && !names.isEmpty()) {
      edits.markAsDeclaration(tokens.start(names.getFirst().first()));
    }
    keepType();
    int after = tokens.after(at);
    boolean nested = tokens.find('(', at + 1, after) < after;
    for (int i = at + 1; i < after - 2 && !nested; i++) {
      boolean beforeName = tokens.isPointer(i + 1) || tokens.isName(i + 1);
      if (beforeName && (tokens.isName(i) || tokens.keyword(i) == Keyword.ATTRIBUTE)) {
        edits.cut(tokens, i, i + 1);
      }
    }
    int star = tokens.find('*', at + 1, after);
    if (star < after && tokens.kind(star - 1) == Lexer.SCOPE) {
      edits.cut(tokens, at + 1, star);
    }
    boolean function = nested || (star == after && !tokens.isPointer(at + 1));
    at = after;
    return suffixes(function);
  }

  /** Cuts every name before the declarator but the one that looks most like its type. */
  private void keepType() {
    Name type = null;
    for (Name name : names.subList(0, typed ? 0 : pointer < 0 ? names.size() : pointer)) {
      type = type == null || typeRank(name) >= typeRank(type) ? name : type;
    }
    if (type != null && type.isCall()) {
      new DefiningMacro(tokens, type, edits).asType();
    }
    cutNames(type);
  }

  private int typeRank(Name name) {
    String word = tokens.word(name.last());
    if (name.isCall() || name.spelling() == Spelling.DECORATION) {
      return name.spelling() == Spelling.DECORATION ? 0 : 1;
    }
    boolean typeLike = word.endsWith("_t") || CharMatcher.inRange('0', '9').matchesAnyOf(word);
    return switch (name.spelling()) {
      case PLAIN -> typeLike || !name.isSimple() ? 5 : 4;
      case RESERVED -> typeLike ? 5 : 2;
      default -> Spelling.suggestsLinkage(word) ? 1 : 3;
    };
  }

  private void cutNames(@Nullable Name kept) {
    for (Name name : names) {
      if (!name.equals(kept)) {
        edits.cut(tokens, name.first(), name.after());
      }
    }
    names.clear();
    pointer = Math.min(pointer, 0);
  }

  /** Cleans what follows a declared name. */
  private Shape suffixes(boolean function) {
    while (at < to) {
      int kind = tokens.kind(at);
      if (kind == '(') {
        parameters();
      } else if (kind == '[' && tokens.kind(at + 1) == '[') {
        at = edits.cut(tokens, at, tokens.after(at));
      } else if (kind == '[' || kind == '&' || tokens.keyword(at) == Keyword.QUALIFIER) {
        at = tokens.after(at);
      } else if (kind == Lexer.WORD && tokens.keyword(at).leads() && depth == 0) {
        return nextDeclaration();
      } else if (kind == Lexer.WORD) {
        suffixWord();
      } else if (kind == ',' && depth == 0) {
        nextDeclarator();
      } else if (kind == Lexer.ARROW || kind == ':') {
        int colon = tokens.find(':', at, to);
        return function
            ? new Shape.Function(colon < to ? tokens.start(colon) : -1)
            : new Shape.Other();
      } else {
        return function && !setting.beforeBrace() ? new Shape.Function(-1) : new Shape.Other();
      }
    }
    return function ? new Shape.Function(-1) : new Shape.Other();
  }

  private void suffixWord() {
    switch (tokens.keyword(at)) {
      case REQUIRES -> constraint();
      case BEFORE_STATEMENT -> at++;
      default -> at = edits.cut(tokens, at, tokens.afterCall(at));
    }
  }

  private void nextDeclarator() {
    do {
      at++;
    } while (tokens.isPointer(at) || tokens.keyword(at) == Keyword.QUALIFIER);
    while (tokens.isName(at) && (tokens.isName(at + 1) || tokens.isPointer(at + 1))) {
      if (Spelling.of(tokens.word(at)) != Spelling.DECORATION) {
        break;
      }
      at = edits.cut(tokens, at, at + 1) + (tokens.isPointer(at + 1) ? 1 : 0);
    }
    at = tokens.isName(at) ? Name.read(tokens, at, to).end() : tokens.after(at);
  }

  /** Starts over where a semicolon is missing. */
  private Shape nextDeclaration() {
    edits.mask().insertAfter(tokens.end(at - 1), ";");
    return new Head(tokens, new Span(at, to), edits, setting, 1).specifiers();
  }

  private void parameters() {
    int closing = tokens.after(at) - 1;
    int start = at + 1;
    for (int i = start; i <= closing && depth < MAX_DEPTH; ) {
      if (i == closing || tokens.kind(i) == ',') {
        if (i - start > 2) {
          new Head(tokens, new Span(start, i), edits, new Setting("", false), depth + 1)
              .specifiers();
        }
        start = ++i;
      } else {
        i = tokens.kind(i) == '<' ? tokens.afterAngles(i, closing) : tokens.after(i);
      }
    }
    at = closing + 1;
  }
}
