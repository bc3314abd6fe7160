package dev.resident.ide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.doc.Markup;
import dev.resident.testing.Checks;
import java.util.List;
import org.junit.jupiter.api.Test;

class HoversTest {
  @Test
  void showsDeclarationOwnerConditionAndComment() {
    assertThat(
            Checks.hover(
                """
                === pot.cpp
                namespace tea {
                #if HOT
                /// Boils.
                int ‸boil();
                #endif
                }
                """,
                Markup.MARKDOWN))
        .isEqualTo("```cpp\nint boil()\n```\n\nIn `tea`, pot.cpp:4\n\nOnly if `HOT`\n\nBoils.");
  }

  @Test
  void aNestedConditionKeepsItsGrouping() {
    assertThat(Checks.hover("=== a.c\n#if D\n#if (A && B) || C\nint ‸x;\n#endif\n#endif\n"))
        .contains("D && ((A && B) || C)");
  }

  @Test
  void aBodyTakesItsPrototypesCommentUnderItsOwnParameterNames() {
    assertThat(
            Checks.hover(
                """
                === pot.h
                /** Pours. @param ml how much */
                void pour(int ml);
                === pot.c
                #include "pot.h"
                void ‸pour(int amount) {}
                """))
        .endsWith("Pours.\n\nParameters:\n- amount — how much");
  }

  @Test
  void aPrototypeTakesItsBodysComment() {
    assertThat(
            Checks.hover(
                """
                === pot.h
                void ‸pour(int ml);
                === pot.c
                #include "pot.h"
                /* Pours. */
                void pour(int ml) {}
                """))
        .endsWith("Pours.");
  }

  @Test
  void inheritsInlineAndByParameterThroughASilentOverride() {
    assertThat(
            Checks.hover(
                """
                === Pot.java
                interface Vessel {
                  /**
                   * Pours.
                   * @param ml how much
                   * @return what is left
                   * @since 1
                   */
                  int pour(int ml);
                }
                class Jug implements Vessel { public int pour(int x) { return 0; } }
                class Pot extends Jug {
                  /**
                   * {@inheritDoc} Slowly.
                   * @param amount {@inheritDoc}, at most
                   */
                  public int ‸pour(int amount) { return 0; }
                }
                """))
        .endsWith(
            "Pours. Slowly.\n\nParameters:\n- amount — how much, at most\n\nReturns: what is left");
  }

  @Test
  void copiesANamedCommentAndSurvivesACircle() {
    assertThat(
            Checks.hover(
                """
                === pot.cpp
                struct Jug {
                  /// Pours all.
                  void pour();
                  /// Pours some.
                  void pour(int ml);
                };
                /// \\copydoc Jug::pour(int)
                void ‸tip();
                """))
        .endsWith("Pours some.");
    assertThat(Checks.hover("=== a.c\n/// \\copydoc b\nvoid ‸a();\n/// \\copydoc a\nvoid b();"))
        .endsWith("See a");
  }

  @Test
  void aParameterOrFieldShowsItsPartOfTheOwnersComment() {
    assertThat(
            Checks.hover(
                """
                === a.py
                def pour(ml):
                  '''Pours.

                  :param ml: how much
                  '''
                  return ‸ml
                """))
        .endsWith("how much")
        .doesNotContain("Pours");
    assertThat(
            Checks.hover(
                """
                === a.c
                /**
                 * struct pot - a pot
                 * @lid: its top
                 */
                struct pot { int ‸lid; };
                """))
        .endsWith("its top");
  }

  @Test
  void showsValuesAndInferredTypes() {
    assertThat(Checks.hover("=== a.c\n#define ‸TWICE(x) ((x) * 2)")).contains("((x) * 2)");
    assertThat(Checks.hover("=== A.java\nclass A { static final int ‸CUPS = 12; }"))
        .contains("CUPS = 12");
    assertThat(Checks.hover("=== A.java\nclass A<T> { void f(A<A<T>> a) { var b = a; ‸b.f(); } }"))
        .contains("Type: A<A<T>>");
    assertThat(Checks.hover("=== a.cpp\nstruct Pot {};\nvoid f(Pot *p) { auto q = p; ‸q; }"))
        .contains("Type: Pot *");
    assertThat(Checks.hover("=== a.py\nclass Pot: ...\npot = Pot()\n‸pot")).contains("Type: Pot");
  }

  @Test
  void aStubsPathIsNotShown() {
    assertThat(Checks.hover("=== a.py\n' '.‸split()")).contains("In str, ").doesNotContain("stub:");
  }

  @Test
  void aLicenceABannerAndAnEarlierTrailingCommentAreNoDocumentation() {
    for (String above :
        List.of(
            "/* Copyright (c) the makers */", "// ======== pots ========", "int cups; // clean")) {
      assertThat(Checks.hover("=== a.c\n" + above + "\nint ‸pots;")).endsWith("In a.c:2");
    }
  }
}
