package dev.resident.resolve;

import java.util.function.Supplier;

/** Ends cyclic and runaway questions, by depth and by steps. */
final class Budget {
  private static final int MAX_DEPTH = 600;
  private static final int MAX_STEPS = 20_000;

  private final Runnable checkCancelled;
  private int depth;
  private int steps;

  /** The shallowest question in progress that the current answer was cut short by. */
  private int dependsOn = Integer.MAX_VALUE;

  Budget(Runnable checkCancelled) {
    this.checkCancelled = checkCancelled;
  }

  /** An answer, and whether it would be the same if asked from anywhere else. */
  record Outcome<V>(V value, boolean complete) {}

  int depth() {
    return depth;
  }

  /** Notes that an answer leaned on the unfinished question at this depth. */
  void cutAt(int openDepth) {
    dependsOn = Math.min(dependsOn, openDepth);
  }

  <V> Outcome<V> spend(V fallback, Supplier<V> work) {
    steps = depth == 0 ? 0 : steps + 1;
    if (depth >= MAX_DEPTH || steps > MAX_STEPS) {
      cutAt(0);
      return new Outcome<>(fallback, false);
    }
    checkCancelled.run();
    int outer = dependsOn;
    int own = depth++;
    dependsOn = Integer.MAX_VALUE;
    try {
      V value = work.get();
      return new Outcome<>(value, dependsOn >= own);
    } finally {
      depth--;
      dependsOn = Math.min(outer, dependsOn >= own ? Integer.MAX_VALUE : dependsOn);
    }
  }
}
