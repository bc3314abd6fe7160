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
  /** {@code a | b}, which also joins two types. */
  PIPE;

  Expr of(Expr... operands) {
    return new Expr.Operation(name(), operands);
  }

  Expr at(Expr sequence, int position) {
    return of(sequence, new Expr.Value(new TypeRef.Primitive(Integer.toString(position))));
  }

  /** The position of an operation that {@link #at} made. */
  static int positionIn(Expr.Operation operation) {
    return operation.operands().getLast() instanceof Expr.Value(TypeRef.Primitive(String digits))
        ? Integer.parseInt(digits)
        : 0;
  }
}
