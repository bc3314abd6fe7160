package dev.resident.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RescansTest {
  private final Rescans rescans = new Rescans();

  @Test
  void aWishThatCutsTheHeadStartShortIsStillServed() {
    Rescans.Wish wish = rescans.ask();
    rescans.awaitFirst(1_000_000);
    assertThat(rescans.next()).isSameAs(wish);
  }

  @Test
  void wishesShareAScanOnlyUntilItStarts() {
    Rescans.Wish first = rescans.ask();
    assertThat(rescans.ask()).isSameAs(first);
    rescans.next();
    assertThat(rescans.ask()).isNotSameAs(first);
  }
}
