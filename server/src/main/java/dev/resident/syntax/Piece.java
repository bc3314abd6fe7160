package dev.resident.syntax;

import dev.resident.text.Identifiers;
import java.util.Arrays;

/** The ASCII text that one parse sees, with the way back to offsets in the source. */
final class Piece {
  private final String source;
  private final StringBuilder text = new StringBuilder();

  // Run i starts at starts[i] in the piece, and copies lengths[i] characters from origins[i].
  private int[] starts = new int[64];
  private int[] origins = new int[64];
  private int[] lengths = new int[64];
  private int runs;
  private int lastRun;

  Piece(String source) {
    this.source = source;
    addRun(0, 0);
  }

  void copy(int from, int to) {
    addRun(from, to - from);
    char[] run = new char[to - from];
    source.getChars(from, to, run, 0);
    for (int i = 0; i < run.length; i++) {
      if (run[i] < ' ' || run[i] > '~') {
        run[i] = ascii(from + i);
      }
    }
    text.append(run);
  }

  void insert(int at, String inserted) {
    addRun(at, 0);
    text.append(inserted);
  }

  /** Keeps the tokens on both sides of a gap apart, without changing any indentation. */
  void gap() {
    if (!text.isEmpty() && text.charAt(text.length() - 1) > ' ') {
      text.append(' ');
    }
  }

  String source() {
    return source;
  }

  String text() {
    return text.toString();
  }

  int length() {
    return text.length();
  }

  int sourceStart(int offset) {
    return inRun(runAt(offset), offset);
  }

  int sourceEnd(int offset) {
    return inRun(runAt(offset - 1), offset);
  }

  private int inRun(int run, int offset) {
    return origins[run] + Math.min(offset - starts[run], lengths[run]);
  }

  private int runAt(int offset) {
    // Extractors walk forwards, so the last run is usually the one.
    if (offset < starts[lastRun] || (lastRun + 1 < runs && offset >= starts[lastRun + 1])) {
      int found = Arrays.binarySearch(starts, 0, runs, offset);
      lastRun = found >= 0 ? found : Math.max(0, -found - 2);
    }
    return lastRun;
  }

  private void addRun(int origin, int length) {
    if (runs > 0 && starts[runs - 1] == text.length()) {
      runs--;
    } else if (runs == starts.length) {
      starts = Arrays.copyOf(starts, runs * 2);
      origins = Arrays.copyOf(origins, runs * 2);
      lengths = Arrays.copyOf(lengths, runs * 2);
    }
    starts[runs] = text.length();
    origins[runs] = origin;
    lengths[runs++] = length;
  }

  private char ascii(int at) {
    char c = source.charAt(at);
    if (c == '\n' || c == '\t') {
      return c;
    }
    if (c == '\r') {
      return source.startsWith("\n", at + 1) ? c : '\n';
    }
    return Identifiers.isPart(c) ? 'x' : ' ';
  }
}
