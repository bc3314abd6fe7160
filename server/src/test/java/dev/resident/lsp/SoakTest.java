package dev.resident.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.resident.testing.Churn;
import dev.resident.testing.LongRun;
import dev.resident.testing.LspClient;
import dev.resident.testing.ResidentProcess;
import dev.resident.text.Position;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfSystemProperty(named = LongRun.PROPERTY, matches = "true")
class SoakTest {
  private static final List<String> METHODS =
      List.of(
          "hover",
          "hover",
          "definition",
          "definition",
          "documentSymbol",
          "documentHighlight",
          "completion",
          "signatureHelp",
          "references");

  @TempDir Path cache;
  @TempDir Path root;

  @Test
  void memoryStaysFlatThroughAHundredThousandRequestsAndEdits() throws IOException {
    Churn churn = new Churn(root, 300, 3);
    Random random = new Random(3);
    try (LspClient client = new LspClient(ResidentProcess.optimising(cache), cache)) {
      client.initialize(root, LspClient.CAPABLE, "{}");
      long early = 0;
      for (int step = 1; step <= 100_000; step++) {
        Path file = churn.anyFile();
        int choice = random.nextInt(100);
        if (choice < 15) {
          client.notify(
              "textDocument/didChange",
              "{textDocument: {uri: '%s'}, contentChanges: [{text: %s}]}"
                  .formatted(file.toUri(), new Gson().toJson(churn.text(file))));
        } else if (choice < 45) {
          client.notify("textDocument/didClose", LspClient.document(file));
        } else if (step % 200 == 0) {
          churn.write(file);
        } else {
          Position at = new Position(1 + random.nextInt(3), random.nextInt(36));
          client.request(
              "textDocument/" + METHODS.get(random.nextInt(METHODS.size())),
              LspClient.cursor(file, at));
        }
        early = step == 10_000 ? client.memory("VmRSS") : early;
      }
      long late = client.memory("VmRSS");
      System.err.println("RSS in MB after 10,000 steps: " + early + ", at the end: " + late);
      assertThat(late).isLessThanOrEqualTo(early * 11 / 10);
    }
  }
}
