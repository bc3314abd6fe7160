package dev.resident.lang;

/** Takes each identifier and keyword that a lexer sees outside comments and strings. */
@FunctionalInterface
public interface Words {
  void word(int start, int end);
}
