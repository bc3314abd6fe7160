package dev.resident.doc;

import static java.util.Map.entry;

import dev.resident.doc.Run.Style;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;

/**
 * Reads the tags of HTML, C#'s XML and GSDoc. Comments are full of angle brackets that are none, as
 * in {@code List<B>}, so a tag counts only if it is known and is closed or needs no closing.
 */
final class Elements implements Rule {
  private static final Pattern TAG =
      Pattern.compile(
          "<(/?+)([a-zA-Z][\\w-]{0,20}+)(\\s(?:\"[^\"]{0,400}+\"|[^<>\"]{1,400}+){0,24}+|/)?+>");
  private static final Pattern CLOSER = Pattern.compile("</(\\w++)");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\b(\\w++)\\s*+=\\s*+(?:\"([^\"]*+)\"|'([^']*+)'|([^\\s/]++))");
  private static final Pattern ENTITY = Pattern.compile("&#?\\w{1,10}+;");
  private static final Pattern REMARK = Pattern.compile("<!--");
  private static final Pattern DATA = Pattern.compile("<!\\[CDATA\\[");
  private static final Set<String> UNCLOSED =
      Set.of("p", "br", "hr", "li", "dt", "dd", "tr", "td", "th", "img", "wbr");

  private enum Meaning {
    NOTHING,
    BREAK,
    CODE,
    EMPHASIS,
    STRONG,
    HEADING,
    VERBATIM,
    LIST,
    ITEM,
    CELL,
    POWER,
    LINK,
    REFERENCE,
    DESCRIPTION,
    ENTRY,
    INHERIT
  }

  private static final Map<String, Meaning> MEANINGS =
      Inlines.table(
          entry(
              "span font small big u s sub abbr acronym q ins del strike img wbr nobr thead tbody"
                  + " tfoot col colgroup term init override-subclass override-dummy override-never"
                  + " include filterpriority unit standards",
              Meaning.NOTHING),
          entry(
              "p br hr div para blockquote center section subsect chapter figure note",
              Meaning.BREAK),
          entry("code c tt kbd samp file", Meaning.CODE),
          entry("i em var cite dfn", Meaning.EMPHASIS),
          entry("b strong", Meaning.STRONG),
          entry("h1 h2 h3 h4 h5 h6 caption heading", Meaning.HEADING),
          entry("pre example", Meaning.VERBATIM),
          entry("ul ol dl table list enum deflist", Meaning.LIST),
          entry("li dt tr item listheader", Meaning.ITEM),
          entry("td th dd desc description", Meaning.CELL),
          entry("sup", Meaning.POWER),
          entry("a uref", Meaning.LINK),
          entry("see paramref typeparamref ref url", Meaning.REFERENCE),
          entry("summary remarks abstract", Meaning.DESCRIPTION),
          entry("param typeparam returns return value exception seealso permission", Meaning.ENTRY),
          entry("inheritdoc", Meaning.INHERIT));
  private static final Map<String, Section> SECTIONS =
      Inlines.table(
          entry("param", Section.PARAMETER),
          entry("typeparam", Section.TYPE_PARAMETER),
          entry("returns return value", Section.RETURNS),
          entry("exception", Section.THROWS));

  private final boolean isXml;
  private final Set<String> closed = new HashSet<>();

  /** The last number given in each open list; negative in a list without numbers. */
  private final Deque<Integer> lists = new ArrayDeque<>();

  private String address = "";

  private record Tag(String name, boolean opens, boolean isEmpty, Map<String, String> attributes) {
    String attribute(String... names) {
      return Stream.of(names).map(attributes::get).filter(Objects::nonNull).findFirst().orElse("");
    }
  }

  /** In C#'s XML, {@code code} may be a block, and {@code example} holds prose. */
  Elements(String comment, boolean isXml) {
    this.isXml = isXml;
    CLOSER.matcher(comment).results().forEach(closer -> closed.add(closer.group(1)));
  }

  static String unescape(String text) {
    return text.contains("&") ? Parser.unescapeEntities(text, true) : text;
  }

  @Override
  public void read(Cursor in, DocBuilder out) {
    if (in.peek() == '&') {
      in.take(ENTITY).ifPresent(entity -> out.text(unescape(entity.group())));
    } else if (in.peek() != '<') {
      return;
    } else if (in.skip(DATA)) {
      out.text(in.takeThrough("]]>"));
    } else if (in.find("-->") < in.text().length() && in.skip(REMARK)) {
      in.takeThrough("-->");
    } else {
      in.look(TAG).filter(match -> isTag(match, in)).ifPresent(match -> apply(match, in, out));
    }
  }

  private boolean isTag(Matcher match, Cursor in) {
    String written = match.group(2);
    String name = written.toLowerCase(Locale.ROOT);
    boolean mayBeTypeArgument =
        Character.isLetterOrDigit(in.previous()) && !written.equals(name) && name.length() == 1;
    return MEANINGS.containsKey(name)
        && (!match.group(1).isEmpty()
            || match.group().endsWith("/>")
            || closed.contains(written)
            || (!mayBeTypeArgument && (UNCLOSED.contains(name) || closed.contains(name))));
  }

  private void apply(Matcher match, Cursor in, DocBuilder out) {
    Tag tag =
        new Tag(
            match.group(2).toLowerCase(Locale.ROOT),
            match.group(1).isEmpty(),
            match.group().endsWith("/>"),
            attributes(Objects.requireNonNullElse(match.group(3), "")));
    in.takeTo(match.end());
    Meaning meaning = meaning(tag, in, out);
    boolean starts = tag.opens() && !tag.isEmpty();
    switch (meaning) {
      case NOTHING -> out.text(tag.attribute("alt"));
      case BREAK -> out.paragraph();
      case CODE -> out.style(Style.CODE, starts);
      case EMPHASIS -> out.style(Style.EMPHASIS, starts);
      case STRONG -> out.style(Style.STRONG, starts);
      case HEADING -> {
        out.paragraph();
        out.style(Style.STRONG, starts);
      }
      case VERBATIM -> out.verbatim(starts);
      case LIST -> list(tag, out);
      case ITEM -> item(tag, out);
      case CELL -> out.text(starts && out.hasWords() ? " — " : " ");
      case POWER -> out.text(starts ? "^" : "");
      case LINK -> link(tag, out);
      case REFERENCE -> reference(tag, out);
      case DESCRIPTION -> out.description();
      case ENTRY -> section(tag, out);
      case INHERIT -> {
        if (tag.opens()) {
          out.add(Style.INHERITED, target(tag));
        }
      }
    }
  }

  private Meaning meaning(Tag tag, Cursor in, DocBuilder out) {
    if (isXml && tag.name().equals("code")) {
      boolean isBlock = tag.opens() ? in.find("\n") < in.find("</code") : out.isVerbatim();
      return isBlock ? Meaning.VERBATIM : Meaning.CODE;
    }
    if (isXml && tag.name().equals("example")) {
      return Meaning.DESCRIPTION;
    }
    boolean startsItem = !isXml && tag.name().equals("term");
    return startsItem ? Meaning.ITEM : MEANINGS.getOrDefault(tag.name(), Meaning.NOTHING);
  }

  private void list(Tag tag, DocBuilder out) {
    out.item("", 0);
    if (!tag.opens()) {
      lists.poll();
    } else if (!tag.isEmpty()) {
      boolean isNumbered =
          Set.of("ol", "enum").contains(tag.name()) || tag.attribute("type").equals("number");
      lists.push(isNumbered ? 0 : -1);
    }
  }

  private void item(Tag tag, DocBuilder out) {
    if (tag.opens()) {
      int number = lists.isEmpty() || lists.getFirst() < 0 ? 0 : lists.pop() + 1;
      if (number > 0) {
        lists.push(number);
      }
      out.item(number > 0 ? number + "." : "-", Math.max(0, lists.size() - 1));
    }
  }

  private void link(Tag tag, DocBuilder out) {
    if (!tag.opens() && address.startsWith("http") && !out.isVerbatim()) {
      out.text(" (" + address + ")");
    }
    address = tag.attribute("href", "url");
  }

  private void reference(Tag tag, DocBuilder out) {
    if (!tag.isEmpty()) {
      link(tag, out);
    } else if (target(tag).isEmpty()) {
      out.text(tag.attribute("href", "url"));
    } else {
      out.code(target(tag));
    }
  }

  private void section(Tag tag, DocBuilder out) {
    Section section = SECTIONS.getOrDefault(tag.name(), Section.SEE);
    if (tag.opens() && section == Section.SEE) {
      out.entry(section);
      reference(tag, out);
    } else if (tag.opens()) {
      out.entry(section, target(tag), "");
    }
    if (!tag.opens() || tag.isEmpty()) {
      out.description();
    }
  }

  /** A {@code cref} may start with its kind, and writes type arguments in braces. */
  private static String target(Tag tag) {
    return tag.attribute("cref", "name", "langword", "id")
        .replaceFirst("^[A-Z!]:(?!:)", "")
        .replace('{', '<')
        .replace('}', '>');
  }

  private static Map<String, String> attributes(String text) {
    Map<String, String> attributes = new HashMap<>();
    for (Matcher match = ATTRIBUTE.matcher(text); match.find(); ) {
      int value = match.group(2) != null ? 2 : match.group(3) != null ? 3 : 4;
      attributes.put(match.group(1).toLowerCase(Locale.ROOT), unescape(match.group(value)));
    }
    return attributes;
  }
}
