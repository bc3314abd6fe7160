package dev.resident.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
  @ParameterizedTest
  @CsvSource({"OPTIMUM, 4", "LRU, 3", "FIRST_LOADED, 2", "LEAST_USED, 3", "LAST_LOADED, 3"})
  void hitsWithTwoSlots(Policy policy, int hits) {
    int[] trace = {1, 2, 1, 3, 1, 2, 3, 3};
    assertThat(policy.hitRate(trace, 2) * trace.length).isEqualTo(hits);
  }
}
