package dev.resident.lang.python;

import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.text.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LexerTest {
  private static final String AWKWARD =
      """
      import os
      TEXT = '''
      def ghost(): pass
      ''' r"\\"" f"{{{TEXT['#']!r:>{os.sep}}}}"  # class Ghost: (
      TABLE = [
      1, 2,
      ]
      @decorate(
          1)
      class Harbour(Base, metaclass=Meta):
          '''Shelters boats.'''
          if os.name: berths = 1
          else: berths = 2

          def open(self, gate): self.gate = gate; return self
          def tour(self,
      guide):
              for self.stop in guide.stops:
                  total = 1 + \\
        2
                  with guide.flag as self.flag, guide as other:
                      print(other.x == 1, key=2)
              try:
                  pass
              except OSError:
                  self.closed: bool
              finally:
                  def inner():
                      class Local:
                          size = 1
                      yield Local
              match guide:
                  case Pilot(): self.pilot = guide
                  case _: pass
      naïve = "😀"; after = 1
      """;

  @Test
  void maskLosesNoDeclarationThatAFullParseFinds() {
    Extracted masked = Extracted.from(AWKWARD);
    Extracted full = Extracted.fromFullParse(AWKWARD);
    assertThat(masked.lines()).hasSize(17).isEqualTo(full.lines());
    assertThat(masked.definitions()).isEqualTo(full.definitions());
  }

  @Test
  void lineEndingsChangeNothing() {
    List<String> expected = Extracted.from(AWKWARD).lines();
    assertThat(Extracted.from(AWKWARD.replace("\n", "\r\n")).lines()).isEqualTo(expected);
    assertThat(Extracted.from(AWKWARD.replace('\n', '\r')).lines()).isEqualTo(expected);
  }

  @Test
  void halfTypedLineKeepsTheRestOfTheFile() {
    String line = "if self.log(f'{a.b[0]:>3} c', [d, {'e': (1 + f)}], g=\"h\") and not i: j = 1";
    for (int typed = 0; typed <= line.length(); typed++) {
      String text =
          """
          class Log:
              def first(self):
                  %s
                  self.seen = 1
              size = 2
              def second(self): pass
          """
              .formatted(line.substring(0, typed));
      assertThat(Extracted.from(text).lines())
          .as(text)
          .containsExactly(
              "CLASS Log",
              "METHOD Log.first",
              "FIELD Log.seen ATTRIBUTE",
              "FIELD Log.size",
              "METHOD Log.second");
    }
  }

  @Test
  void halfTypedHeaderStillDeclares() {
    assertThat(Extracted.from("class A\n  def b\n  def c(self,\n  def d(self) ->\ne = 1").lines())
        .containsExactly("CLASS A", "METHOD A.b", "METHOD A.c", "METHOD A.d", "VARIABLE e");
  }

  @Test
  void wordsAreThoseOfCodeAndOfTypes() {
    String text = "a: 'B | C' = f'{d} prose here'  # remark\ne = 'more prose'  # type: F";
    assertThat(Extracted.from(text).words())
        .contains("a", "B", "C", "d", "e", "F")
        .doesNotContain("prose", "remark");
  }

  @Test
  void hugeClassIsParsedInPiecesAndStaysWhole() {
    StringBuilder text = new StringBuilder("class Codes:\n");
    for (int i = 0; i < 20_000; i++) {
      text.append("    def code_").append(i).append("(self): pass\n");
    }
    Extracted found = Extracted.from(text.toString());
    assertThat(found.lines()).hasSize(20_001).endsWith("METHOD Codes.code_19999");
    assertThat(found.named("Codes").header().span().end()).isEqualTo(text.length() - 1);
  }

  @Test
  void requestLowersOnlyTheFunctionUnderTheCursor() {
    String text = "class A:\n  def b(self): one\n  def c(self): two\nthree\n";
    assertThat(Extracted.lower(text, text.indexOf("two")).uses())
        .extracting(use -> use.span().of(text))
        .containsExactlyInAnyOrder("A", "c", "self", "two");
  }

  @Test
  void damagedTextEndsWithSpansInsideIt() {
    Random random = new Random(7);
    String junk = "\"'\\{}()[]:.,#@=\n\r\t f";
    for (int round = 0; round < 400; round++) {
      StringBuilder damaged = new StringBuilder(AWKWARD);
      for (int edit = 0; edit < 6; edit++) {
        int at = random.nextInt(damaged.length());
        damaged.replace(
            at, at + random.nextInt(4), "" + junk.charAt(random.nextInt(junk.length())));
      }
      String text = damaged.substring(0, 1 + random.nextInt(damaged.length()));
      Span whole = new Span(0, text.length());
      assertThat(Extracted.from(text).definitions())
          .allMatch(definition -> whole.encloses(definition.header().span()), text);
      assertThat(Extracted.lower(text, IntStream.range(0, text.length()).toArray()).uses())
          .allMatch(use -> whole.encloses(use.span()), text);
    }
  }
}
