package dev.resident.lang;

import dev.resident.syntax.Mask;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Closes the parentheses that a half-typed statement leaves open, so that its method parses. */
public final class OpenParentheses {
  private OpenParentheses() {}

  public static void close(Tokens tokens, Mask mask) {
    Deque<Integer> open = new ArrayDeque<>();
    for (int at = tokens.from(0); at < tokens.text().length(); at = tokens.after(at)) {
      char c = tokens.first(at);
      if (c == '(' || c == '{') {
        open.push(at);
      } else if (c == ')' && isParenthesis(tokens, open.peek())) {
        open.pop();
      } else if (c == ';' || c == '}') {
        int count = 0;
        while (isParenthesis(tokens, open.peek())
            && (c == '}' || !holdsStatements(tokens, open.element()))) {
          open.pop();
          count++;
        }
        if (count > 0) {
          mask.insertAfter(tokens.endBefore(at), ")".repeat(count) + (c == '}' ? ";" : ""));
        }
        if (c == '}') {
          open.poll();
        }
      }
    }
  }

  private static boolean isParenthesis(Tokens tokens, @Nullable Integer token) {
    return token != null && tokens.first(token) == '(';
  }

  private static boolean holdsStatements(Tokens tokens, int parenthesis) {
    int keyword = tokens.before(parenthesis);
    return tokens.is(keyword, "for") || tokens.is(keyword, "try");
  }
}
