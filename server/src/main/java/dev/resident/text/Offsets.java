package dev.resident.text;

import java.util.Arrays;

/** Searches the ascending offsets that a request asks about. */
public final class Offsets {
  private Offsets() {}

  /** The first one from {@code start} on, or else {@link Integer#MAX_VALUE}. */
  public static int firstFrom(int[] offsets, int start) {
    int found = Arrays.binarySearch(offsets, start);
    int next = found >= 0 ? found : -found - 1;
    return next < offsets.length ? offsets[next] : Integer.MAX_VALUE;
  }
}
