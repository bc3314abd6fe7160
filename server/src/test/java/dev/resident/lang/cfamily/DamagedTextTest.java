package dev.resident.lang.cfamily;

import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.model.Expr;
import dev.resident.model.Lowered;
import dev.resident.testing.SampleFile;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DamagedTextTest {
  private static final String NOISE =
      """
      {}()[]<>;,:::"'/*\\#*=~^@ R"( \ud83e MACRO(x) DEFINE_X( struct template operator requires
      #if A
      #else
      #endif
      #define M(a) @end @interface @property
      - x
      """;

  @ParameterizedTest
  @ValueSource(strings = {"a.c", "a.h", "a.cpp", "a.m", "a.mm"})
  void anyDamageEndsWithPlacesInsideTheText(String name) {
    for (String sample : List.of(Samples.C, Samples.CPP, Samples.OBJC)) {
      new SampleFile(Extracted.LANGUAGE, name).checkDamaged(sample, NOISE, 100);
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
}
