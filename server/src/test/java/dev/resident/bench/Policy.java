package dev.resident.bench;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;

/** What a full cache evicts: the resident member with the lowest rank. */
enum Policy {
  OPTIMUM("Clairvoyant optimum"),
  LRU("LRU"),
  FIRST_LOADED("First loaded"),
  LEAST_USED("Least used"),
  LAST_LOADED("Last loaded");

  final String label;

  private record Resident(long rank, int id, int loadedAt, int uses) {}

  Policy(String label) {
    this.label = label;
  }

  /** The share of a trace's requests that a cache of so many slots, starting empty, has. */
  double hitRate(int[] trace, int slots) {
    int[] nextUse = nextUses(trace);
    Map<Integer, Resident> byId = new HashMap<>();
    TreeSet<Resident> byRank =
        new TreeSet<>(Comparator.comparingLong(Resident::rank).thenComparingInt(Resident::id));
    int hits = 0;
    for (int now = 0; now < trace.length; now++) {
      Resident before = byId.get(trace[now]);
      if (before != null) {
        hits++;
        byRank.remove(before);
      } else if (byId.size() == slots) {
        byId.remove(byRank.pollFirst().id());
      }
      int loadedAt = before == null ? now : before.loadedAt();
      int uses = before == null ? 1 : before.uses() + 1;
      long rank =
          switch (this) {
            case OPTIMUM -> -nextUse[now];
            case LRU -> now;
            case FIRST_LOADED -> loadedAt;
            case LEAST_USED -> (long) uses << Integer.SIZE | now;
            case LAST_LOADED -> -loadedAt;
          };
      Resident after = new Resident(rank, trace[now], loadedAt, uses);
      byId.put(after.id(), after);
      byRank.add(after);
    }
    return (double) hits / trace.length;
  }

  private static int[] nextUses(int[] trace) {
    int[] next = new int[trace.length];
    Map<Integer, Integer> later = new HashMap<>();
    for (int now = trace.length - 1; now >= 0; now--) {
      next[now] = Objects.requireNonNullElse(later.put(trace[now], now), Integer.MAX_VALUE);
    }
    return next;
  }
}
