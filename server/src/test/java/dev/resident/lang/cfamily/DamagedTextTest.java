package dev.resident.lang.cfamily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.model.Expr;
import dev.resident.model.Lowered;
import dev.resident.text.Span;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedTextTest {
  private static final int ROUNDS = Integer.getInteger("resident.rounds", 300);
  private static final List<String> SCRAPS =
      List.of(
          "{",
          "}",
          "(",
          ")",
          "[",
          "<",
          ">",
          ";",
          ",",
          ":",
          "::",
          "\"",
          "'",
          "/*",
          "\\",
          "#",
          "*",
          "=",
          "\n#if A\n",
          "\n#else\n",
          "\n#endif\n",
          "\n#define M(a) ",
          " MACRO(x) ",
          " struct ",
          " template ",
          " operator",
          "R\"(",
          "\ud83e",
          " requires ",
          " DEFINE_X(",
          "~",
          "]",
          "^",
          "@",
          "\n- ",
          " @end ",
          " @interface ",
          " @property ");

  @ParameterizedTest
  @ValueSource(strings = {"a.c", "a.h", "a.cpp", "a.m", "a.mm"})
  void anyDamageEndsWithPlacesInsideTheText(String name) {
    Random random = new Random(name.hashCode());
    for (int round = 0; round < ROUNDS; round++) {
      String text =
          damage(List.of(Samples.C, Samples.CPP, Samples.OBJC).get(random.nextInt(3)), random);
      Span whole = new Span(0, text.length());
      assertThat(Extracted.from(name, text).all())
          .as(text)
          .allMatch(each -> whole.encloses(each.header().span()));
      int[] offsets = IntStream.range(0, text.length()).toArray();
      assertThat(Extracted.LANGUAGE.lower(Extracted.source(name, text), offsets).uses())
          .as(text)
          .allMatch(use -> whole.encloses(use.span()));
    }
  }

  @Test
  void longExpressionHasAUseForEveryTerm() {
    String text = "int f(int a) { return a" + " + a".repeat(20_000) + "; }";
    Lowered lowered = Extracted.LANGUAGE.lower(Extracted.source("a.c", text), new int[] {22});
    assertThat(lowered.uses())
        .filteredOn(use -> use.expression() instanceof Expr.Name)
        .hasSize(20_001);
  }

  private static String damage(String sample, Random random) {
    StringBuilder text = new StringBuilder(sample);
    for (int edits = 1 + random.nextInt(8); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(12), SCRAPS.get(random.nextInt(SCRAPS.size())));
    }
    return random.nextInt(4) == 0
        ? text.substring(0, random.nextInt(text.length()))
        : text.toString();
  }
}
