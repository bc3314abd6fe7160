package dev.resident.model;

import dev.resident.text.Span;
import java.util.Set;

/** A parameter of a function or macro. An unnamed one has an empty name. */
public record Parameter(String name, Span nameSpan, TypeRef type, Set<Flag> flags) {
  public boolean is(Flag flag) {
    return flags.contains(flag);
  }
}
