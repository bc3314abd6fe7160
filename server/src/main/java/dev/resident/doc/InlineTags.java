package dev.resident.doc;

import com.google.common.base.CharMatcher;
import dev.resident.doc.Run.Style;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads Javadoc's and PHPDoc's tags in braces, which nest. */
final class InlineTags implements Rule {
  private static final Pattern START = Pattern.compile("\\{@([a-zA-Z]++) ?+");
  private static final Pattern TARGET =
      Pattern.compile("\\s*+([^\\s(}]*+(?:\\([^(){}]{0,400}+\\))?+)\\s*+");
  private static final Pattern TERM = Pattern.compile("\\s*+(?:\"([^\"}]*+)\"|([^\\s}]*+))");
  private static final Pattern LANGUAGE = Pattern.compile("lang=\"?(\\w++)");
  private static final Pattern SNIPPET_MARKUP =
      Pattern.compile("// ?@(?:highlight|link|replace|start|end)\\b[^\n]*+");

  /** Where the brace at each offset closes. */
  private final Map<Integer, Integer> closers = new HashMap<>();

  /** What to do at the closing braces of the tags that are open. */
  private final Map<Integer, Runnable> pending = new HashMap<>();

  /** A member as code writes it: {@code java.util.List#add(E)} as {@code List.add(E)}. */
  static String reference(String target) {
    String name = target.replaceFirst("^(?:[a-z][\\w.]*+/)?+(?:[a-z]\\w*+\\.){1,20}+(?=[A-Z])", "");
    return CharMatcher.is('#').trimLeadingFrom(name).replace("##", " ").replace('#', '.');
  }

  /** Reads what a link points to, and shows it unless a label follows. */
  static void link(Cursor in, DocBuilder out) {
    String target = in.group(TARGET);
    if (target.contains("://")) {
      out.text(in.peek() == '}' ? target : target + " ");
    } else if (in.peek() == '}') {
      out.code(Elements.unescape(reference(target)));
    }
  }

  @Override
  public void read(Cursor in, DocBuilder out) {
    Runnable closing = pending.remove(in.position());
    if (closing != null) {
      in.takeTo(in.position() + 1);
      closing.run();
    } else if (in.peek() == '{' && in.look(START).isPresent()) {
      int end = closer(in);
      if (end >= 0) {
        tag(in.group(START), end, in, out);
      }
    }
  }

  private void tag(String name, int end, Cursor in, DocBuilder out) {
    pending.put(end, () -> {});
    switch (name) {
      case "code", "systemProperty" -> out.code(in.takeTo(end));
      case "literal" -> out.text(in.takeTo(end));
      case "value" -> out.code(reference(in.takeTo(end)));
      case "link", "linkplain", "see" -> link(in, out);
      case "inheritDoc", "inheritdoc" -> out.add(Style.INHERITED, in.takeTo(end).strip());
      case "snippet" -> snippet(in.takeTo(end), out);
      case "index" -> {
        in.take(TERM).ifPresent(term -> out.text(term.group().strip().replace("\"", "")));
        in.takeTo(end);
      }
      case "return" -> {
        out.text("Returns ");
        pending.put(end, () -> out.text("."));
      }
      case "jls", "jvms" -> out.text(name.toUpperCase(Locale.ROOT) + " ");
      default -> {}
    }
  }

  private static void snippet(String inside, DocBuilder out) {
    int body = inside.indexOf('\n') + 1;
    Matcher language = LANGUAGE.matcher(inside).region(0, body);
    out.codeBlock(
        language.find() ? language.group(1) : "",
        SNIPPET_MARKUP.matcher(inside.substring(body)).replaceAll(""));
  }

  private int closer(Cursor in) {
    if (closers.isEmpty()) {
      Deque<Integer> open = new ArrayDeque<>();
      String text = in.text();
      for (int at = 0; at < text.length(); at++) {
        if (text.charAt(at) == '{') {
          open.push(at);
          closers.put(at, -1);
        } else if (text.charAt(at) == '}' && !open.isEmpty()) {
          closers.put(open.pop(), at);
        }
      }
    }
    return closers.getOrDefault(in.position(), -1);
  }
}
