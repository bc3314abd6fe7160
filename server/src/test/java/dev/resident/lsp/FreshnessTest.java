package dev.resident.lsp;

import static dev.resident.testing.LspClient.cursor;
import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.testing.Fixture;
import dev.resident.testing.LspClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that change behind a running server's back. */
class FreshnessTest {
  private static final String HOVER = "textDocument/hover";

  @TempDir Path cache;
  @TempDir Path root;
  private String gear;

  @BeforeEach
  void writeWorkspace() throws IOException {
    Fixture.parse(
            """
            === .git/HEAD
            ref: refs/heads/main
            === App.java
            class App { Gear gear; Cog cog; }
            === parts/Gear.java
            /** Turns. */
            class Gear {}
            """)
        .writeTo(root);
    gear = cursor(root.resolve("App.java"), "Gear");
  }

  @Test
  void theFilesThatAnAnswerNamesAreCheckedFirst() throws IOException {
    Path file = root.resolve("parts/Gear.java");
    try (LspClient client = LspClient.indexed(cache, root, "{}")) {
      var time = Files.getLastModifiedTime(file);
      Files.setLastModifiedTime(Files.writeString(file, "/** Spins. */\nclass Gear {}\n"), time);
      assertThat(client.request(HOVER, gear).toString()).contains("Spins.");
      Files.move(root.resolve("parts"), root.resolve("moved"));
      assertThat(client.request(HOVER, gear).toString()).doesNotContain("parts/");
      client.awaitAnswer(HOVER, gear, "moved/Gear.java");
    }
  }

  @Test
  void unreportedChangesShowByThemselves() throws IOException {
    try (LspClient client = LspClient.indexed(cache, root, "{}")) {
      Files.writeString(root.resolve("Cog.java"), "/** Meshes. */ class Cog {}");
      client.awaitAnswer(HOVER, cursor(root.resolve("App.java"), "Cog"), "Meshes.");
      Files.writeString(root.resolve(".gitignore"), "Cog.java\n");
      client.awaitAnswer("resident/stats", "{}", "\"files\":2");
      Files.writeString(root.resolve(".resident.json"), "{\"exclude\": [\"parts\"]}");
      client.awaitAnswer("resident/stats", "{}", "\"files\":1");
      Files.writeString(root.resolve(".resident.json"), "{\"exclude\": ");
      assertThat(client.awaitNotification("window/showMessage").toString())
          .contains("not valid JSON");
      assertThat(client.request("resident/stats", "{}").toString()).contains("\"files\":1");
    }
  }

  @Test
  void anUnwritableCacheIsReportedOnceAndOpenFilesAreServed() throws IOException {
    Path blocked = Files.writeString(cache.resolve("file"), "");
    try (LspClient client = new LspClient(cache)) {
      client.initialize(root, "{}", "{indexDir: '%s'}".formatted(blocked));
      assertThat(client.awaitNotification("window/showMessage").toString())
          .contains("cannot write the index");
      client.open(root.resolve("App.java"));
      client.open(root.resolve("parts/Gear.java"));
      client.notify("workspace/didChangeWatchedFiles", "{changes: []}");
      assertThat(client.request(HOVER, gear).toString()).contains("Turns.");
      assertThat(cache.resolve("log")).content().containsOnlyOnce("cannot write the index");
    }
  }
}
