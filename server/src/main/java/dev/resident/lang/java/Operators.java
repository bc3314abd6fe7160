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

  /** The arms of a conditional. */
  static final String CHOICE = "?";

  /** A name after {@code case}, with the selector: an enum's constant, or any other. */
  static final String CASE = "case";

  /** What {@code T.super} means. */
  static final String SUPER = "super";

  /** The class that {@code outer.new Inner()} names. */
  static final String INNER = "inner";

  /** A component of a record, which stands after as many operands as its index. */
  static final String COMPONENT = "component";

  private Operators() {}
}
