package dev.resident.lsp;

import static dev.resident.testing.LspClient.cursor;
import static dev.resident.testing.LspClient.document;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.resident.testing.Fixture;
import dev.resident.testing.LspClient;
import dev.resident.testing.ResidentProcess;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Drives the real process over stdio. */
class ServerTest {
  private static final Path MIXED = ResidentProcess.WORKSPACES.resolve("mixed");

  @TempDir Path cache;
  @TempDir Path root;
  private Path main;

  @BeforeEach
  void writeWorkspace() throws IOException {
    Fixture.parse(
            """
            === door.h
            struct door { int width; int height; };
            /** Swings a door. */
            void swing(struct door *d);
            === door.c
            #include "door.h"
            void swing(struct door *d) {}
            === main.c
            #include "door.h"
            struct jar { int width; int lid; };
            int main(void) { struct door d; swing(&d); return d.width; }
            """)
        .writeTo(root);
    main = root.resolve("main.c");
  }

  @Test
  void answersFromStartToExit() throws IOException {
    try (LspClient client = new LspClient(cache, "--stdio")) {
      assertThat(code(client.error("textDocument/hover", cursor(main, "swing")))).isEqualTo(-32002);
      client.initialize(root, LspClient.CAPABLE, "{}");
      client.awaitProgress("begin");
      client.awaitProgress("end");
      client.open(main);

      assertThat(client.request("textDocument/hover", cursor(main, "swing")).toString())
          .contains("markdown", "```c\\nvoid swing(struct door *d)", "door.h:3", "Swings a door.");
      assertThat(client.request("textDocument/definition", cursor(main, "swing")).toString())
          .contains("\"targetUri\":\"" + root.resolve("door.c").toUri());
      assertThat(client.request("textDocument/declaration", cursor(main, "swing")).toString())
          .contains("\"uri\":\"" + root.resolve("door.h").toUri());
      JsonArray outline =
          client.request("textDocument/documentSymbol", document(main)).getAsJsonArray();
      assertThat(names(outline)).containsExactly("jar", "main");
      assertThat(names(outline.get(0).getAsJsonObject().get("children")))
          .containsExactly("width", "lid");

      client.request("shutdown", "null");
      assertThat(code(client.error("textDocument/hover", cursor(main, "swing")))).isEqualTo(-32600);
      client.notify("exit", "null");
      assertThat(client.exitCode()).isZero();
    }
    try (LspClient warm = new LspClient(cache)) {
      warm.initialize(root, LspClient.CAPABLE, "{}");
      warm.awaitProgress("begin");
      warm.awaitProgress("end");
      warm.notify("exit", "null");
      assertThat(warm.exitCode()).as("without a shutdown").isOne();
    }
  }

  @Test
  void aPlainClientGetsPlainTextAndAFlatOutlineBeforeAnyIndexing() throws IOException {
    try (LspClient client = new LspClient(cache)) {
      client.request("initialize", "{rootUri: '%s', capabilities: {}}".formatted(root.toUri()));
      client.open(main);
      assertThat(client.request("textDocument/hover", cursor(main, "swing")).toString())
          .contains("plaintext", "Swings a door.")
          .doesNotContain("```");
      JsonElement outline = client.request("textDocument/documentSymbol", document(main));
      assertThat(names(outline)).containsExactly("jar", "width", "lid", "main");
      assertThat(outline.toString()).contains("\"containerName\":\"jar\"");
    }
  }

  @Test
  void unsavedEditsCountAtOnceAndEndWithTheBuffer() throws IOException {
    Path header = root.resolve("door.h");
    try (LspClient client = LspClient.indexed(cache, root, "{}")) {
      client.open(header);
      client.notify(
          "textDocument/didChange",
          """
          {textDocument: {uri: '%s', version: 2}, contentChanges: [
            {range: {start: {line: 0, character: 0}, end: {line: 0, character: 0}}, text: '/* 🚪 */\\r\\n'},
            {range: {start: {line: 2, character: 4}, end: {line: 2, character: 10}}, text: 'Slams'}]}
          """
              .formatted(header.toUri()));
      assertThat(client.request("textDocument/hover", cursor(main, "swing")).toString())
          .contains("Slams a door.", "door.h:4");
      client.notify("textDocument/didClose", document(header));
      assertThat(client.request("textDocument/hover", cursor(main, "swing")).toString())
          .contains("Swings a door.", "door.h:3");
    }
  }

  @Test
  void withOneSlotEveryFeatureReloadsMembers() throws IOException {
    try (LspClient client = LspClient.indexed(cache, root, "{symbolCacheSlots: 1}")) {
      client.open(main);
      client.request("textDocument/documentSymbol", document(main));
      for (List<String> request :
          List.of(
              List.of("textDocument/hover", cursor(main, "width; }")),
              List.of("textDocument/definition", cursor(main, "swing")),
              List.of("textDocument/documentSymbol", document(main)))) {
        JsonObject before = client.request("resident/stats", "null").getAsJsonObject();
        assertThat(client.request(request.getFirst(), request.getLast()).toString())
            .contains("ange");
        JsonObject after = client.request("resident/stats", "{}").getAsJsonObject();
        for (String counter : List.of("misses", "evictions")) {
          assertThat(after.get(counter).getAsLong())
              .as("%s after %s", counter, request.getFirst())
              .isGreaterThan(before.get(counter).getAsLong());
        }
        assertThat(after.get("slots").getAsInt()).isOne();
        assertThat(after.get("resident").getAsInt()).isLessThanOrEqualTo(1);
        assertThat(after.keySet())
            .containsExactly(
                "slots", "resident", "hits", "misses", "evictions", "files", "members");
      }
    }
  }

  @Test
  void aCancelledRequestIsAnsweredOnceAndTheServerGoesOn() throws IOException {
    try (LspClient client = LspClient.indexed(cache, MIXED, "{}")) {
      String frames = document(MIXED.resolve("tools/frames.py"));
      List<Integer> ids =
          IntStream.range(0, 50)
              .mapToObj(_ -> client.send("textDocument/documentSymbol", frames))
              .toList();
      ids.reversed().forEach(id -> client.notify("$/cancelRequest", "{id: " + id + "}"));
      assertThat(ids.stream().map(client::await))
          .allMatch(reply -> reply.has("result") || code(reply.getAsJsonObject("error")) == -32800);
      assertThat(names(client.request("textDocument/documentSymbol", frames))).isNotEmpty();
    }
  }

  @Test
  void aWrongSettingIsNamed() throws IOException {
    try (LspClient client = new LspClient(cache)) {
      assertThat(
              client
                  .error(
                      "initialize",
                      "{capabilities: {}, initializationOptions: {symbolCacheSize: 10}}")
                  .toString())
          .contains("symbolCacheSize", "from 0 to 9");
    }
  }

  @Test
  void answersInTheClientsSpellingOfASymlinkedRoot() throws IOException {
    Path link = Files.createSymbolicLink(cache.resolve("c++ link"), root);
    String spelling = link.toUri().toString().replace("+", "%2B");
    try (LspClient client = new LspClient(cache)) {
      client.request("initialize", "{rootUri: '%s', capabilities: {}}".formatted(spelling));
      String cursor = cursor(link.resolve("main.c"), "swing");
      assertThat(client.request("textDocument/declaration", cursor).toString())
          .contains(spelling + "door.h");
    }
  }

  private static int code(JsonObject error) {
    return error.get("code").getAsInt();
  }

  private static List<String> names(JsonElement symbols) {
    return symbols.getAsJsonArray().asList().stream()
        .map(symbol -> symbol.getAsJsonObject().get("name").getAsString())
        .toList();
  }
}
