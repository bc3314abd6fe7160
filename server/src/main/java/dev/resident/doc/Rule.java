package dev.resident.doc;

import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one kind of markup. If none stands at the cursor, it leaves the cursor where it is. */
@FunctionalInterface
interface Rule {
  void read(Cursor in, DocBuilder out);

  /** Replaces whatever a pattern matches. The pattern must give up within a bounded distance. */
  static Rule on(String regex, BiConsumer<Matcher, DocBuilder> action) {
    Pattern pattern = Pattern.compile(regex);
    return (in, out) -> in.take(pattern).ifPresent(match -> action.accept(match, out));
  }

  /** This rule, for the first thing on a line only. It may then read the whole line. */
  default Rule atLineStart() {
    return (in, out) -> {
      if (in.atLineStart()) {
        read(in, out);
      }
    };
  }
}
