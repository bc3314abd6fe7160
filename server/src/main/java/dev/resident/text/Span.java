package dev.resident.text;

/** A half-open range of UTF-16 offsets into a file's text. */
public record Span(int start, int end) {
  /** Covers any text. */
  public static final Span EVERYWHERE = new Span(0, Integer.MAX_VALUE);

  /** Whether the character at {@code offset} is inside. */
  public boolean contains(int offset) {
    return start <= offset && offset < end;
  }

  /** Whether a cursor at {@code offset} is inside or at either edge. */
  public boolean touches(int offset) {
    return start <= offset && offset <= end;
  }

  public boolean encloses(Span other) {
    return start <= other.start && other.end <= end;
  }

  /** The smallest span that holds both. */
  public Span union(Span other) {
    return new Span(Math.min(start, other.start), Math.max(end, other.end));
  }

  public int length() {
    return end - start;
  }

  public String of(String text) {
    return text.substring(start, end);
  }
}
