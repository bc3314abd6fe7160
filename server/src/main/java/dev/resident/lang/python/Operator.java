package dev.resident.lang.python;

import dev.resident.model.Expr;
import dev.resident.model.TypeRef;

/** The operations that Python's lowering leaves to its own rules. */
enum Operator {
  /** {@code value[index]}, and then the same text read as a type. */
  INDEX,
  /** {@code value[n]} for a literal position. */
  INDEX_AT,
  SLICE,
  /** The element at a position when a value is unpacked. */
  UNPACK,
  /** What iterating gives. */
  ELEMENT,
  ASYNC_ELEMENT,
  AWAIT,
  /** What {@code with} binds. */
  ENTER,
  ASYNC_ENTER,
  /** An instance of a class, or of any in a tuple of classes. */
  INSTANCE,
  /** What a variable of a declared type holds after a value is assigned to it. */
  ASSIGNED,
  /** A value that has passed {@code isinstance} with some classes. */
  NARROWED,
  /** A value that has failed it. */
  EXCLUDED,
  /** A class that has passed {@code issubclass}. */
  SUBCLASS,
  /** A value that a function has approved, which narrows it if it returns a {@code TypeGuard}. */
  GUARDED,
  /** A parameter of the method that this one overrides. */
  INHERITED,
  /** A string that may be the key of a {@code TypedDict}. */
  KEY,
  /** {@code a | b}, which also joins two types. */
  PIPE;

  Expr of(Expr... operands) {
    return new Expr.Operation(name(), operands);
  }

  Expr at(Expr sequence, int position) {
    return labelled(sequence, Integer.toString(position));
  }

  Expr labelled(Expr operand, String label) {
    return of(operand, new Expr.Value(new TypeRef.Primitive(label)));
  }

  boolean isTest() {
    return this == NARROWED || this == EXCLUDED || this == SUBCLASS || this == GUARDED;
  }

  static String labelIn(Expr.Operation operation) {
    return operation.operands().getLast() instanceof Expr.Value(TypeRef.Primitive(String label))
        ? label
        : "";
  }

  /** The position of an operation that {@link #at} made. */
  static int positionIn(Expr.Operation operation) {
    return Integer.parseInt(labelIn(operation));
  }
}
