package dev.resident.lsp;

/**
 * Gives memory back between scans. Left alone, the serial collector grows the old generation to its
 * limit before it collects the garbage there.
 */
final class HeapTrimmer {
  /** More than the young generation can hold, so the rest is old garbage. */
  private static final long SLACK_BYTES = 28L << 20;

  private long live;

  void trim() {
    if (used() > live + SLACK_BYTES) {
      System.gc();
      live = used();
    }
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }
}
