package dev.resident.text;

/** Finds identifiers in text by their characters alone, which serves every language. */
public final class Identifiers {
  private Identifiers() {}

  public static boolean isStart(char c) {
    if (c < 128) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '$';
    }
    return Character.isUnicodeIdentifierStart(c) || Character.isSurrogate(c);
  }

  public static boolean isPart(char c) {
    if (c < 128) {
      return isStart(c) || (c >= '0' && c <= '9');
    }
    return Character.isSurrogate(c)
        || (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c));
  }

  /** The offset just past the run of identifier characters at {@code from}. */
  public static int end(String text, int from) {
    int at = from;
    while (at < text.length() && isPart(text.charAt(at))) {
      at++;
    }
    return at;
  }

  /** The identifier that a cursor touches, or an empty span at the cursor. */
  public static Span around(String text, int offset) {
    int start = offset;
    while (start > 0 && isPart(text.charAt(start - 1))) {
      start--;
    }
    return new Span(start, end(text, offset));
  }
}
