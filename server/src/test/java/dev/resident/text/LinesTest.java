package dev.resident.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LinesTest {
  private static final String TEXT = "a\r\nbc\rd\n\r\r\ne";

  @Test
  void aLineEndsAtAnyKindOfBreak() {
    Lines lines = Lines.of(TEXT);
    assertThat(IntStream.range(0, lines.count()).map(lines::start))
        .containsExactly(0, 3, 6, 8, 9, 11);
    assertThat(lines.position(4)).isEqualTo(new Position(1, 1));
  }

  @Test
  void aPositionIsClampedToItsLineAndTheText() {
    assertThat(Lines.of(TEXT).offset(new Position(0, 9), TEXT)).isEqualTo(1);
    assertThat(Lines.of(TEXT).offset(new Position(9, 0), TEXT)).isEqualTo(TEXT.length());
  }
}
