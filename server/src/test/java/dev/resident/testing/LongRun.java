package dev.resident.testing;

/** Sizes the seeded tests, which are quick unless {@code -Dresident.long=true} is given. */
public final class LongRun {
  public static final String PROPERTY = "resident.long";

  private LongRun() {}

  public static int size(int quick, int longer) {
    return Boolean.getBoolean(PROPERTY) ? longer : quick;
  }
}
