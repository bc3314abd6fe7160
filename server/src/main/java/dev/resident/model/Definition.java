package dev.resident.model;

/** Anything that a workspace defines, in Doxygen's hierarchy. All kinds are immutable. */
public sealed interface Definition permits DirDef, FileDef, NamespaceDef, ClassDef, MemberDef {
  String name();
}
