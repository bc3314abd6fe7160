package dev.resident.model;

/** What the syntax around a name says that it must be. */
public enum Role {
  ANY,
  /** A variable, field, property, constant or enum value. */
  VALUE,
  /** A function or method. */
  FUNCTION,
  TYPE,
  /** A name after {@code struct}, {@code union} or {@code enum}. */
  TAG,
  /** A type or a namespace, before a further name. */
  QUALIFIER,
  LABEL
}
