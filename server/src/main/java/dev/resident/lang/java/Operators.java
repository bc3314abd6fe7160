package dev.resident.lang.java;

/** The names of the {@link Expr.Operation}s that Java lowers to. */
final class Operators {
  /** An element of an array. */
  static final String INDEX = "[]";

  /** What a loop over an array or an iterable yields. */
  static final String ELEMENT = "element";

  /** A sum, which is a string if any operand is. */
  static final String PLUS = "+";

  /** Any other arithmetic, whose type is the widest operand's. */
  static final String ARITHMETIC = "*";

  /** The arms of a conditional, or the exceptions that one handler catches. */
  static final String CHOICE = "?";

  /** A switch, with a lambda that returns what its arms yield, each in its own scope. */
  static final String SWITCH = "switch";

  /** A lambda whose parameters' types are written, and a value of each of those. */
  static final String TYPED_LAMBDA = "->";

  /** A selector, and a name after {@code case}: an enum's constant, or any other. */
  static final String CASE = "case";

  /** What {@code T.this} means. */
  static final String THIS = "this";

  /** What {@code T.super} means. */
  static final String SUPER = "super";

  /** A name among a class's bases, where the class's members are not in scope. */
  static final String BASE = "base";

  /** The parameter that an argument is passed to, and what is expected of the whole call. */
  static final String ARGUMENT = "argument";

  /** A component of a record, whose operand is repeated once more than the component's index. */
  static final String COMPONENT = "component";

  /** A construction whose type arguments are left out, and what is expected of it. */
  static final String DIAMOND = "<>";

  private Operators() {}
}
