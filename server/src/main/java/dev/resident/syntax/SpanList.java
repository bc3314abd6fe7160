package dev.resident.syntax;

import dev.resident.text.Offsets;
import dev.resident.text.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** A compact list of spans: a large file has hundreds of thousands. */
final class SpanList {
  private long[] spans = new long[16];
  private int size;

  void add(int start, int end) {
    if (start >= end) {
      return;
    }
    if (size == spans.length) {
      spans = Arrays.copyOf(spans, size * 2);
    }
    spans[size++] = (long) start << 32 | end;
  }

  int size() {
    return size;
  }

  int start(int index) {
    return (int) (spans[index] >>> 32);
  }

  int end(int index) {
    return (int) spans[index];
  }

  SpanList sorted() {
    Arrays.sort(spans, 0, size);
    return this;
  }

  /** The spans that hold one of the ascending offsets, sorted. */
  SpanList with(int[] offsets) {
    return filter(i -> holdsAny(i, offsets)).sorted();
  }

  SpanList without(int[] offsets) {
    return filter(i -> !holdsAny(i, offsets));
  }

  SpanList outside(Span window) {
    return filter(i -> end(i) <= window.start() || start(i) >= window.end());
  }

  BitSet addTo(BitSet bits) {
    for (int i = 0; i < size; i++) {
      bits.set(start(i), end(i));
    }
    return bits;
  }

  private boolean holdsAny(int index, int[] offsets) {
    return Offsets.firstFrom(offsets, start(index)) < end(index);
  }

  private SpanList filter(IntPredicate wanted) {
    SpanList kept = new SpanList();
    for (int i = 0; i < size; i++) {
      if (wanted.test(i)) {
        kept.add(start(i), end(i));
      }
    }
    return kept;
  }
}
