package dev.resident.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.resident.testing.LspClient;
import dev.resident.testing.ResidentProcess;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Extreme files, below the limits and past them, in the real process with its fixed heap. */
class LargeInputsTest {
  private static final String PROBE =
      "\n/** The probe. */\nint probe;\nint last(void) { return probe; }\n";

  @TempDir Path cache;
  @TempDir Path root;

  private static String repeat(int count, IntFunction<String> each) {
    return IntStream.range(0, count).mapToObj(each).collect(Collectors.joining());
  }

  @Test
  void belowTheLimitsFilesAreIndexedOpenedAndQueried() throws IOException {
    Map<String, String> files =
        Map.of(
            "amalgamation.c",
            repeat(
                30_000,
                i ->
                    "static int step_%d(int x) {\n%s  return x;\n}\n"
                        .formatted(i, "  x = x * 31 + probe;\n".repeat(12))),
            "enum.c",
            "enum code {\n" + repeat(100_000, i -> "  CODE_%d = %d,\n".formatted(i, i)) + "};",
            "table.c",
            "int table[] = {" + "0x1F,".repeat(1_000_000) + "};",
            "sum.c",
            "int sum(int a) { return a" + " + a".repeat(20_000) + "; }");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Files.writeString(root.resolve(file.getKey()), file.getValue() + PROBE);
    }
    try (LspClient client = LspClient.indexed(cache, root, "{}")) {
      for (String name : files.keySet()) {
        Path file = root.resolve(name);
        client.open(file);
        client.notify(
            "textDocument/didChange",
            "{textDocument: {uri: '%s'}, contentChanges: [{text: ' ', range: {start: %2$s, end: %2$s}}]}"
                .formatted(file.toUri(), "{line: 9999999, character: 0}"));
        assertThat(
                client.request("textDocument/hover", LspClient.cursor(file, "probe; }")).toString())
            .as(name)
            .contains("The probe.");
        assertThat(
                client
                    .request("textDocument/documentSymbol", LspClient.document(file))
                    .getAsJsonArray())
            .isNotEmpty();
        client.notify("textDocument/didClose", LspClient.document(file));
      }
      assertThat(
              client
                  .request("textDocument/hover", LspClient.cursor(root.resolve("sum.c"), "a + a"))
                  .toString())
          .contains("int a");
      assertThat(
              client
                  .request(
                      "textDocument/hover", LspClient.cursor(root.resolve("enum.c"), "CODE_77777"))
                  .toString())
          .contains("77777");
      client.request("textDocument/hover", LspClient.cursor(root.resolve("table.c"), "0x1F"));
      assertThat(client.memory("VmHWM")).as("peak RSS in MB").isLessThan(400);
    }
  }

  @Test
  void pastALimitOnlyThatFileIsRefused() throws Exception {
    Files.writeString(root.resolve("fine.c"), PROBE);
    Files.writeString(root.resolve("huge.c"), " ".repeat((32 << 20) + 1));
    Files.writeString(root.resolve("deep.c"), "int " + "*".repeat(40_000) + "p;");
    Process stats = ResidentProcess.builder(cache, "stats", "--root", root.toString()).start();
    assertThat(new String(stats.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .contains(
            "files: 1",
            "huge.c: larger than 32 MB",
            "deep.c: its syntax nests more than 30000 levels deep");
  }
}
