package dev.resident.store;

/** The number that starts a stored {@link TypeRef}. */
enum TypeTag {
  UNKNOWN,
  INFERRED,
  SELF,
  GLOBAL,
  NAMED,
  QUALIFIED,
  PRIMITIVE,
  POINTER,
  ARRAY,
  CONST,
  FUNCTION,
  UNION,
  DECLARED_AT;

  /** A type that is nested deeper than this is stored as unknown. */
  static final int MAX_DEPTH = 100;
}
