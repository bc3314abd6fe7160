package dev.resident.store;

import java.util.Arrays;
import java.util.stream.LongStream;

/** A set of well-mixed, non-zero hashes that allocates nothing for a repeated one. */
final class HashSet64 {
  private long[] table = new long[256];
  private int size;

  void add(long hash) {
    int slot = slotOf(hash);
    if (table[slot] == 0) {
      table[slot] = hash;
      if (++size > table.length / 4 * 3) {
        grow();
      }
    }
  }

  boolean contains(long hash) {
    return table[slotOf(hash)] != 0;
  }

  LongStream stream() {
    return Arrays.stream(table).filter(hash -> hash != 0);
  }

  private int slotOf(long hash) {
    int mask = table.length - 1;
    int slot = (int) hash & mask;
    while (table[slot] != 0 && table[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    long[] old = table;
    table = new long[old.length * 2];
    for (long hash : old) {
      if (hash != 0) {
        table[slotOf(hash)] = hash;
      }
    }
  }
}
