package dev.resident.model;

/** A definition that is written at one place in a file's text. */
public sealed interface Declared permits Container, MemberDef {
  Header header();

  String name();

  default Kind kind() {
    return header().kind();
  }

  default boolean is(Flag flag) {
    return header().flags().contains(flag);
  }
}
