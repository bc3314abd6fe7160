package dev.resident.workspace;

import java.io.IOException;
import java.util.concurrent.Semaphore;

/**
 * Bounds the memory that files in flight take, whatever the number of threads. A file costs a few
 * times its size on the heap, and a syntax tree for as much of it as the parser sees at once.
 */
final class Throttle {
  private static final int BUDGET = 80 << 20;
  private static final int HEAP_FACTOR = 4;
  private static final int TREE_FACTOR = 60;
  private static final int PARSED_AT_ONCE = 512 << 10;

  /** Left over beside the largest file, so that small ones keep the other cores busy. */
  private static final int RESERVE = 4 << 20;

  private final Semaphore bytes = new Semaphore(BUDGET, true);

  interface Work {
    void run() throws IOException;
  }

  void run(long fileSize, Work work) throws IOException {
    long estimate = fileSize * HEAP_FACTOR + Math.min(fileSize, PARSED_AT_ONCE) * TREE_FACTOR;
    int cost = (int) Math.min(estimate, BUDGET - RESERVE);
    bytes.acquireUninterruptibly(cost);
    try {
      work.run();
    } finally {
      bytes.release(cost);
    }
  }
}
