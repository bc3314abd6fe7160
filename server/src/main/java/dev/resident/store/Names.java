package dev.resident.store;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.apache.lucene.util.BytesRef;

/** The case-blind forms under which names are filed: hashes, and terms of the name index. */
final class Names {
  /** Enough that a false match among millions of words is a one-in-ten-million event. */
  private static final int WORD_BYTES = 6;

  /** Keeps a term well inside Lucene's limit. */
  private static final int MAX_CHARS = 2_000;

  private static final String SEPARATOR = "\0";

  private Names() {}

  /** Never zero. */
  static long hash(String text, int start, int end) {
    long hash = 0xCBF29CE484222325L;
    for (int at = start; at < end; at++) {
      hash = (hash ^ fold(text.charAt(at))) * 0x100000001B3L;
    }
    return mix(hash) | Long.MIN_VALUE;
  }

  static long hash(String name) {
    return hash(name, 0, name.length());
  }

  /** Spreads every bit over the whole word. */
  static long mix(long value) {
    long mixed = (value ^ (value >>> 32)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
    return mixed ^ (mixed >>> 32);
  }

  static BytesRef word(long hash) {
    byte[] bytes = new byte[WORD_BYTES];
    for (int i = 0; i < WORD_BYTES; i++) {
      bytes[i] = (byte) (hash >>> (i * Byte.SIZE));
    }
    return new BytesRef(bytes);
  }

  /** With an empty owner, this is also the prefix of the name's terms under every owner. */
  static BytesRef definition(String name, String ownerKey) {
    return term(name + SEPARATOR + ownerKey);
  }

  static BytesRef namespace(List<String> names) {
    return term(String.join(SEPARATOR, names));
  }

  private static BytesRef term(String text) {
    String capped = text.length() > MAX_CHARS ? text.substring(0, MAX_CHARS) : text;
    byte[] bytes = capped.getBytes(StandardCharsets.UTF_8);
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] < 0) {
        return unicodeTerm(capped);
      }
      bytes[i] = (byte) fold((char) bytes[i]);
    }
    return new BytesRef(bytes);
  }

  private static BytesRef unicodeTerm(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      chars[i] = fold(chars[i]);
    }
    return new BytesRef(new String(chars));
  }

  /** Folds as {@link String#equalsIgnoreCase} does. */
  private static char fold(char c) {
    if (c < 128) {
      return c >= 'A' && c <= 'Z' ? (char) (c + ('a' - 'A')) : c;
    }
    return Character.toLowerCase(Character.toUpperCase(c));
  }
}
