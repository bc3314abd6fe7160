package dev.resident.lang.cfamily.lookup;

import dev.resident.model.Expr;

/** The operations that lowering leaves for the rules to type, besides the operators as written. */
public final class Operators {
  public static final String DEREFERENCE = "unary*";
  public static final String ADDRESS = "unary&";
  public static final String INDEX = "[]";

  /** What a range-based loop takes from its range. */
  public static final String ELEMENT = "element";

  /** What a constructor initialises: the first operand if there is such a field, else a base. */
  public static final String INITIALISED = "initialised";

  /** The type of its operand, which may be a value or a type. */
  public static final String TYPE_OF = "typeof";

  /** Followed by a number: that field of a class, or any element of an array. */
  static final String POSITION = "#";

  private Operators() {}

  public static Expr position(Expr aggregate, int index) {
    return new Expr.Operation(POSITION + index, aggregate);
  }
}
