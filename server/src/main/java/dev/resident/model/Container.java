package dev.resident.model;

/** A definition that owns members and other containers. */
public sealed interface Container extends Declared permits NamespaceDef, ClassDef {
  /** The ordinals among which this container's own members lie. */
  Ordinals members();
}
