package dev.resident.doc;

/** A stretch of a paragraph in one style. It holds no line break. */
record Run(Style style, String text) {
  enum Style {
    TEXT,
    EMPHASIS,
    STRONG,
    CODE,
    /** Code that was written between backticks, which plain text keeps. */
    QUOTED,
    /**
     * Stands for another declaration's words. The text names it, or is empty for the overridden.
     */
    INHERITED;

    boolean isCode() {
      return this == CODE || this == QUOTED;
    }
  }

  static Run plain(String text) {
    return new Run(Style.TEXT, text);
  }
}
