package dev.resident.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.resident.testing.Answers;
import dev.resident.testing.Churn;
import dev.resident.testing.LongRun;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RandomHistoryTest {
  @TempDir Path top;

  static IntStream seeds() {
    return IntStream.range(0, LongRun.size(2, 30));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void afterAnyHistoryEveryAnswerIsAFreshIndexs(int seed) throws IOException {
    Path root = Files.createDirectories(top.resolve("root")).toRealPath();
    Random random = new Random(seed);
    Churn churn = new Churn(root, 18, seed);
    for (int start = 0; start < 3; start++) {
      Host host = Answers.host(top.resolve("cache"));
      try (Workspace workspace = Workspace.open(List.of(root), new JsonObject(), host)) {
        Map<Path, String> unsaved = new HashMap<>();
        for (int step = 0; step < 20; step++) {
          Path file = churn.anyFile();
          switch (random.nextInt(5)) {
            case 0 ->
                workspace.edit(file, unsaved.merge(file, churn.text(file), (_, text) -> text));
            case 1 -> {
              unsaved.remove(file);
              workspace.closeBuffer(file);
            }
            case 2 -> workspace.update(Progress.NONE);
            default -> churn.change();
          }
        }
        // Only a file that is on disk is listed, so those of the buffers are put there, outdated.
        for (Path file : unsaved.keySet()) {
          churn.write(file);
        }
        workspace.update(Progress.NONE);
        List<String> answers = Answers.of(workspace, 1);
        for (Map.Entry<Path, String> buffer : unsaved.entrySet()) {
          Files.writeString(buffer.getKey(), buffer.getValue());
        }
        assertThat(answers)
            .hasSizeGreaterThan(50)
            .isEqualTo(Answers.ofIndex(root, top.resolve("fresh" + start), 1));
      }
    }
  }
}
