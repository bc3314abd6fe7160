package dev.resident.model;

/** One opening of a namespace or package in one file. {@code a.b} is two of these, nested. */
public record NamespaceDef(Header header, Ordinals members) implements Definition, Container {
  public NamespaceDef(Header header) {
    this(header, Ordinals.NONE);
  }

  @Override
  public String name() {
    return header.name();
  }
}
