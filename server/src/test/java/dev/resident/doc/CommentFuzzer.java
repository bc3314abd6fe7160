package dev.resident.doc;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** Jazzer's target for the comment parsers and renderers. Each style reads each kind of comment. */
public final class CommentFuzzer {
  private static final List<String> OPENINGS = List.of("/**", "///", "/*", "\"\"\"");

  private CommentFuzzer() {}

  public static void fuzzerTestOneInput(byte[] input) {
    if (input.length == 0) {
      return;
    }
    String text = new String(input, 1, input.length - 1, StandardCharsets.UTF_8);
    String comment = OPENINGS.get(Math.floorMod(input[0], OPENINGS.size())) + text;
    for (DocStyle style : DocStyle.values()) {
      Doc doc = style.parse(comment);
      for (Markup markup : Markup.values()) {
        markup.render(doc.inheriting(doc), "c");
      }
    }
  }
}
