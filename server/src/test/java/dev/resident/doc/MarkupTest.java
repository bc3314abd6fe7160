package dev.resident.doc;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class MarkupTest {
  private static final List<String> FRAMES =
      List.of("/** %s */", "/// %s", "/* %s */", "'''%s'''", "/**\n * a_b() - %s\n */");
  private static final List<String> PIECES =
      List.of(
          "\n",
          "\n\n",
          " ",
          "    ",
          "\t",
          "\r",
          "`",
          "``",
          "```",
          "~~~",
          "\\",
          "*",
          "**",
          "_",
          "- ",
          "1. ",
          "#",
          ">",
          "<",
          "{",
          "}",
          "[",
          "]",
          "(",
          ")",
          "!",
          ":",
          "::",
          "|",
          "&lt;",
          "&#10;",
          "&#13;",
          "word",
          "😀",
          "<img src=x>",
          "<script>",
          "![a](http://b)",
          "[a](command:b)",
          "<command:b>",
          "[a]: b",
          "<a href=\"command:b\">",
          "</a>",
          "<pre>",
          "</pre>",
          "<code>",
          "</code>",
          "<b>",
          "</b>",
          "<ul>",
          "<ol>",
          "<li>",
          "</ul>",
          "<param name=\"`\">",
          "</param>",
          "<![CDATA[",
          "<!--",
          "{@code ",
          "{@link ",
          "{@snippet ",
          "{@inheritDoc}",
          "@param ",
          "@return ",
          "@var ",
          "@see ",
          "\\code",
          "\\endcode",
          "\\c ",
          "@a: ",
          ":param a: ",
          ":type a:",
          "Args:",
          "Returns\n---\n",
          ".. code:: ",
          ".. ",
          ">>> ",
          ":a:`");

  private static Element shown(Doc doc) {
    String markdown = Markup.MARKDOWN.render(doc, "c");
    return Jsoup.parse(
            HtmlRenderer.builder().build().render(Parser.builder().build().parse(markdown)))
        .body();
  }

  @Test
  void textStaysText() {
    String text =
        "Keeps vector<int>, Box<B>, __init__, a*b*c, *p = *q, x[i](y), a_b_c, 1 < 2 & a ` here";
    for (DocStyle style : DocStyle.values()) {
      for (String frame : FRAMES.subList(0, 4)) {
        Doc doc = style.parse(frame.replace("%s", text));
        assertThat(shown(doc).text()).isEqualTo(text);
        assertThat(Markup.PLAIN_TEXT.render(doc, "c")).isEqualTo(text);
      }
    }
  }

  @Test
  void backticksReadAsWritten() {
    assertThat(shown(DocStyle.JAVADOC.parse("/** A `b` and {@code `c``} */")).text())
        .isEqualTo("A `b` and `c``");
    assertThat(Markup.PLAIN_TEXT.render(DocStyle.DOXYGEN.parse("/// A `b`, `c' and `d'"), "c"))
        .isEqualTo("A `b`, `c' and `d'");
  }

  @Test
  void noCommentGetsHtmlAnImageOrALinkIn() {
    Random random = new Random(7);
    for (int i = 0; i < 1_500; i++) {
      String text =
          random
              .ints(1 + random.nextInt(24), 0, PIECES.size())
              .mapToObj(PIECES::get)
              .collect(Collectors.joining());
      String comment = FRAMES.get(i % FRAMES.size()).replace("%s", text);
      for (DocStyle style : DocStyle.values()) {
        assertThat(shown(style.parse(comment)).getAllElements().stream().map(Element::tagName))
            .as("%s %s", style, comment)
            .isSubsetOf("body", "p", "em", "strong", "code", "pre", "ul", "ol", "li");
      }
    }
  }

  @Test
  void aLongCommentIsCutVisiblyAndKeepsItsParameters() {
    Doc doc = DocStyle.JAVADOC.parse("/** " + "word ".repeat(2_000) + "\n@param ml how much */");
    assertThat(Markup.PLAIN_TEXT.render(doc, "java"))
        .hasSizeLessThan(4_200)
        .endsWith(" word\n\n… (the rest is in the source)\n\nParameters:\n- ml — how much");
  }

  @Test
  void aCutExampleIsClosed() {
    Element shown =
        shown(DocStyle.DOXYGEN.parse("/** \\code\n" + "pour();\n".repeat(2_000) + "*/"));
    assertThat(shown.select("p").text()).isEqualTo("… (the rest is in the source)");
  }
}
