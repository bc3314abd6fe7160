package dev.resident.model;

import java.util.List;

/** A class, struct, union, interface, enum or the like. An anonymous one has an empty name. */
public record ClassDef(
    Header header, List<TypeParameter> typeParameters, List<TypeRef> bases, Ordinals members)
    implements Definition, Container {

  public ClassDef(Header header, List<TypeParameter> typeParameters, List<TypeRef> bases) {
    this(header, typeParameters, bases, Ordinals.NONE);
  }

  @Override
  public String name() {
    return header.name();
  }
}
