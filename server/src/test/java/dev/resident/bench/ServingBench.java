package dev.resident.bench;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.resident.testing.LspClient;
import dev.resident.text.Lines;
import dev.resident.text.Position;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.apache.commons.io.file.PathUtils;

/** Times Resident as an editor uses it: first from no index, then from the one that it left. */
record ServingBench(Bench bench, Sample sample) {
  private static final List<String> NAVIGATION = List.of("definition", "hover");
  private static final int KEYSTROKES = 200;

  void run(List<String> names) throws Exception {
    if (Files.exists(bench.cache())) {
      PathUtils.deleteDirectory(bench.cache());
    }
    List<JsonElement> answers;
    long start = System.nanoTime();
    try (LspClient client = new LspClient(bench.resident(), bench.scratch())) {
      PeakMemory memory = new PeakMemory(client.process());
      client.initialize(bench.tree(), LspClient.CAPABLE, "{}");
      client.awaitProgress("end");
      Bench.report("Cold start until indexed", "%.1f s", Bench.secondsSince(start));
      List<Double> milliseconds = new ArrayList<>();
      answers = sample.ask(client, NAVIGATION, milliseconds);
      Bench.reportLatency("Hover and definition", milliseconds);
      type(client);
      Bench.report("Peak RSS, indexing and then serving", "%d MB", memory.megabytes());
      for (String name : names) {
        search(client, name);
      }
      Bench.report("Peak RSS, after the searches", "%d MB", memory.megabytes());
    }
    firstAnswer(answers);
  }

  private void type(LspClient client) throws IOException {
    Path file = sample.longFile();
    client.open(file);
    List<Double> milliseconds = new ArrayList<>();
    for (Position at : Sample.identifiers(file, KEYSTROKES, new Random(1))) {
      String end = "{line: %d, character: 9999}".formatted(at.line());
      long start = System.nanoTime();
      client.notify(
          "textDocument/didChange",
          "{textDocument: {uri: '%s'}, contentChanges: [{text: ' ', range: {start: %2$s, end: %2$s}}]}"
              .formatted(file.toUri(), end));
      client.request(
          "textDocument/" + NAVIGATION.get(milliseconds.size() % 2), LspClient.cursor(file, at));
      milliseconds.add(1000 * Bench.secondsSince(start));
    }
    client.notify("textDocument/didClose", LspClient.document(file));
    int lines = Lines.of(Files.readString(file, StandardCharsets.ISO_8859_1)).count();
    Bench.reportLatency("After a keystroke, in " + lines + " lines", milliseconds);
  }

  /** Each search is timed the second time, warm. References start from the best match. */
  private static void search(LspClient client, String name) {
    for (String query : List.of(name, name.substring(1), name.substring(0, 2))) {
      timeWarm(
          client, "Symbols for " + query, "workspace/symbol", "{query: '%s'}".formatted(query));
    }
    JsonObject location =
        client
            .request("workspace/symbol", "{query: '%s'}".formatted(name))
            .getAsJsonArray()
            .get(0)
            .getAsJsonObject()
            .getAsJsonObject("location");
    timeWarm(
        client,
        "References to " + name,
        "textDocument/references",
        "{textDocument: {uri: %s}, position: %s}"
            .formatted(location.get("uri"), location.getAsJsonObject("range").get("start")));
  }

  private static void timeWarm(LspClient client, String what, String method, String params) {
    long start = System.nanoTime();
    client.request(method, params);
    double first = Bench.secondsSince(start);
    start = System.nanoTime();
    int count = client.request(method, params).getAsJsonArray().size();
    Bench.report(
        what,
        "%.0f ms (%.0f ms the first time), %d results",
        1000 * Bench.secondsSince(start),
        1000 * first,
        count);
  }

  /** Until a new process repeats a definition in another file. */
  private void firstAnswer(List<JsonElement> answers) throws IOException {
    Iterator<JsonElement> known = answers.iterator();
    for (Map.Entry<Path, List<Position>> file : sample.cursors().entrySet()) {
      for (Position at : file.getValue()) {
        String right = known.next().toString();
        if (right.contains("targetUri\":\"" + bench.tree().toUri())
            && !right.contains(file.getKey().toUri().toString())) {
          long start = System.nanoTime();
          try (LspClient client = new LspClient(bench.resident(), bench.scratch())) {
            client.initialize(bench.tree(), LspClient.CAPABLE, "{}");
            client.open(file.getKey());
            client.awaitAnswer(
                "textDocument/definition", LspClient.cursor(file.getKey(), at), right);
            Bench.report("Launch to first right answer, warm", "%.2f s", Bench.secondsSince(start));
          }
          return;
        }
      }
    }
  }
}
