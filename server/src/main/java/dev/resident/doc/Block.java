package dev.resident.doc;

import java.util.List;

/** A part of a comment that stands on lines of its own. */
sealed interface Block {
  /**
   * Running text, or an item of a list.
   *
   * @param bullet {@code -} or a number with its dot; empty outside a list
   * @param depth how many lists lie around its own
   */
  record Paragraph(String bullet, int depth, List<Run> runs) implements Block {
    Paragraph(List<Run> runs) {
      this("", 0, runs);
    }

    Paragraph with(List<Run> other) {
      return new Paragraph(bullet, depth, other);
    }
  }

  /** Lines that are shown as they are. An empty language means that of the declaration. */
  record Code(String language, String text) implements Block {}
}
