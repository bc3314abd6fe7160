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

/** Settings and folders that change under a running process. */
class WorkspaceChangesTest {
  @TempDir Path cache;
  @TempDir Path top;

  @BeforeEach
  void writeFolders() throws IOException {
    Fixture.parse(
            """
            === app/App.java
            class App { Gear gear; }
            === parts/Gear.java
            /** Turns. */
            class Gear {}
            === lone/main.c
            #include "lone.h"
            int main(void) { return alone; }
            === lone/lone.h
            /** By itself. */
            int alone;
            """)
        .writeTo(top);
  }

  @Test
  void foldersComeAndGo() throws IOException {
    String gear = cursor(top.resolve("app/App.java"), "Gear");
    String parts = "[{uri: '%s', name: 'parts'}]".formatted(top.resolve("parts").toUri());
    try (LspClient client = LspClient.indexed(cache, top.resolve("app"), "{}")) {
      assertThat(client.request("textDocument/hover", gear).isJsonNull()).isTrue();
      client.notify(
          "workspace/didChangeWorkspaceFolders",
          "{event: {added: %s, removed: []}}".formatted(parts));
      client.awaitProgress("end");
      assertThat(client.request("textDocument/hover", gear).toString()).contains("Turns.");
      assertThat(stat(client, "files")).isEqualTo(2);
      client.notify(
          "workspace/didChangeWorkspaceFolders",
          "{event: {added: [], removed: %s}}".formatted(parts));
      assertThat(client.request("textDocument/hover", gear).isJsonNull()).isTrue();
    }
  }

  @Test
  void aLoneFileNeedsNoFolder() throws IOException {
    Path main = top.resolve("lone/main.c");
    try (LspClient client = new LspClient(cache)) {
      client.request("initialize", "{rootUri: null, capabilities: {}}");
      client.open(main);
      assertThat(client.request("textDocument/hover", cursor(main, "alone")).toString())
          .contains("By itself.");
    }
  }

  @Test
  void settingsTakeEffectAndWrongOnesChangeNothing() throws IOException {
    try (LspClient client = LspClient.indexed(cache, top, "{symbolCacheSlots: 7}")) {
      client.notify("workspace/didChangeConfiguration", "{settings: {}}");
      assertThat(stat(client, "slots")).isEqualTo(7);
      client.notify(
          "workspace/didChangeConfiguration", "{settings: {resident: {exclude: ['lone']}}}");
      client.awaitProgress("end");
      assertThat(stat(client, "slots")).isEqualTo(65_536);
      assertThat(stat(client, "files")).isEqualTo(2);
      client.notify("workspace/didChangeConfiguration", "{settings: {resident: {colour: 1}}}");
      assertThat(client.awaitNotification("window/showMessage").toString()).contains("colour");
      assertThat(stat(client, "files")).isEqualTo(2);
    }
  }

  @Test
  void rebuildingParsesEveryFileAgain() throws IOException {
    try (LspClient client = LspClient.indexed(cache, top, "{}")) {
      client.request("resident/rebuild", "{}");
      client.awaitProgress("end");
      assertThat(Files.readAllLines(cache.resolve("log")))
          .filteredOn(line -> line.contains("Parsed 4 of 4"))
          .hasSize(2);
    }
  }

  private static int stat(LspClient client, String name) {
    return client.request("resident/stats", "{}").getAsJsonObject().get(name).getAsInt();
  }
}
