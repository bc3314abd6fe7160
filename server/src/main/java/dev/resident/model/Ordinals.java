package dev.resident.model;

/**
 * A half-open range of member ordinals. An ordinal numbers a member within its file, and a stored
 * member's id is its file's first id plus its ordinal.
 */
public record Ordinals(int from, int to) {
  public static final Ordinals NONE = new Ordinals(0, 0);

  /** This range, grown to hold a later ordinal. */
  public Ordinals through(int ordinal) {
    return new Ordinals(from == to ? ordinal : from, ordinal + 1);
  }
}
