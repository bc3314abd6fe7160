package dev.resident.text;

import com.google.common.base.Ascii;
import java.nio.charset.StandardCharsets;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What a symbol search asks for, matched against names in UTF-8. It is text, never a pattern, and
 * ignores the case of ASCII letters.
 */
public final class NamePattern {
  /** How a name matches, best first. */
  public enum Match {
    EXACT,
    PREFIX,
    INITIALS,
    SUBSTRING
  }

  private static final int CASE_BIT = 'a' - 'A';

  private final byte[] name;
  private final byte[] owner;
  private final Match weakest;

  /** An empty owner matches any. Matches weaker than {@code weakest} do not count. */
  public NamePattern(String owner, String name, Match weakest) {
    this.owner = folded(owner);
    this.name = folded(name);
    this.weakest = weakest;
  }

  public byte[] name() {
    return name.clone();
  }

  public byte[] owner() {
    return owner.clone();
  }

  public boolean isAllLetters() {
    return IntStream.range(0, name.length).allMatch(at -> isLetter(name[at]));
  }

  public Match weakest() {
    return weakest;
  }

  public boolean matchesOwner(byte[] candidate, int length) {
    return owner.length == 0 || (length == owner.length && isAt(candidate, 0, owner));
  }

  public boolean matches(String candidate) {
    byte[] bytes = candidate.getBytes(StandardCharsets.UTF_8);
    return match(bytes, bytes.length, 0) != null;
  }

  /** No substring that ends within the first {@code searched} bytes is looked for. */
  public @Nullable Match match(byte[] candidate, int length, int searched) {
    if (length < name.length || length == 0) {
      return null;
    }
    if (isAt(candidate, 0, name)) {
      return length == name.length ? Match.EXACT : Match.PREFIX;
    }
    if (weakest.compareTo(Match.INITIALS) < 0) {
      return null;
    }
    if (hasInitials(candidate, length)) {
      return Match.INITIALS;
    }
    if (weakest == Match.INITIALS) {
      return null;
    }
    int first = name[0] | CASE_BIT;
    for (int at = Math.max(1, searched - name.length + 1); at + name.length <= length; at++) {
      if ((candidate[at] | CASE_BIT) == first && isAt(candidate, at, name)) {
        return Match.SUBSTRING;
      }
    }
    return null;
  }

  /** Whether a word of a camel-case or snake-case name starts here. {@code URLReader} has two. */
  public static boolean startsWord(byte[] name, int at, int length) {
    byte c = name[at];
    if (!isLetter(c)) {
      return false;
    }
    if (at == 0 || !isLetter(name[at - 1])) {
      return at == 0 || !isDigit(name[at - 1]) || isUpper(c);
    }
    boolean nextIsLower = at + 1 < length && isLetter(name[at + 1]) && !isUpper(name[at + 1]);
    return isUpper(c) && (!isUpper(name[at - 1]) || nextIsLower);
  }

  public static byte fold(byte c) {
    return isUpper(c) ? (byte) (c + ('a' - 'A')) : c;
  }

  private boolean hasInitials(byte[] candidate, int length) {
    int matched = 0;
    for (int at = 0; at < length && matched < name.length; at++) {
      if (startsWord(candidate, at, length) && fold(candidate[at]) != name[matched++]) {
        return false;
      }
    }
    return matched == name.length;
  }

  private static boolean isAt(byte[] candidate, int from, byte[] wanted) {
    for (int i = 0; i < wanted.length; i++) {
      if (fold(candidate[from + i]) != wanted[i]) {
        return false;
      }
    }
    return true;
  }

  private static byte[] folded(String text) {
    return Ascii.toLowerCase(text).getBytes(StandardCharsets.UTF_8);
  }

  private static boolean isUpper(byte c) {
    return c >= 'A' && c <= 'Z';
  }

  private static boolean isDigit(byte c) {
    return c >= '0' && c <= '9';
  }

  private static boolean isLetter(byte c) {
    return isUpper(c) || (c >= 'a' && c <= 'z') || c < 0;
  }
}
