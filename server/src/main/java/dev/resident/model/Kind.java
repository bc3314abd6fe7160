package dev.resident.model;

import java.util.Locale;

/** What a declaration is. */
public enum Kind {
  NAMESPACE,
  CLASS,
  STRUCT,
  UNION,
  INTERFACE,
  TRAIT,
  ENUM,
  TYPEDEF,
  TYPE_PARAMETER,
  FUNCTION,
  METHOD,
  CONSTRUCTOR,
  FIELD,
  PROPERTY,
  EVENT,
  VARIABLE,
  CONSTANT,
  ENUM_VALUE,
  MACRO,
  PARAMETER,
  LABEL;

  /** The kind as a person reads it, such as {@code enum value}. */
  public String label() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  public boolean isType() {
    return switch (this) {
      case CLASS, STRUCT, UNION, INTERFACE, TRAIT, ENUM, TYPEDEF, TYPE_PARAMETER -> true;
      default -> false;
    };
  }

  public boolean isFunction() {
    return this == FUNCTION || this == METHOD || this == CONSTRUCTOR;
  }
}
