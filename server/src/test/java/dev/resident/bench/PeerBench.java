package dev.resident.bench;

import com.google.gson.JsonElement;
import dev.resident.testing.LspClient;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Asks compiler-backed servers the same questions. They use whatever build files the tree has. */
record PeerBench(Bench bench, Sample sample) {
  private static final Duration QUIET = Duration.ofSeconds(8);
  private static final List<String> DEFINITION = List.of("definition");

  private record Peer(List<String> command, String files, String options) {}

  void run() throws IOException {
    List<Peer> peers =
        List.of(
            new Peer(List.of("clangd"), ".*\\.(c|cc|cpp|m)", "{}"),
            new Peer(
                List.of("jdtls", "-data", bench.scratch().resolve("jdtls").toString()),
                ".*\\.java",
                "{settings: {java: {project: {sourcePaths: ['.']}}}}"),
            new Peer(List.of("pyright-langserver", "--stdio"), ".*\\.py", "{}"));
    for (Peer peer : peers) {
      Sample own = sample.only(Pattern.compile(peer.files()));
      String name = peer.command().getFirst();
      if (Bench.isInstalled(name) && own.cursors().size() * 4 >= sample.cursors().size()) {
        List<List<String>> theirs = ask(name, bench.command(peer.command()), peer.options(), own);
        List<List<String>> ours = ask("Resident", bench.resident(), "{}", own);
        List<Integer> answered =
            IntStream.range(0, theirs.size())
                .filter(i -> !theirs.get(i).isEmpty())
                .boxed()
                .toList();
        long agreed =
            answered.stream()
                .filter(
                    i -> !ours.get(i).isEmpty() && theirs.get(i).contains(ours.get(i).getFirst()))
                .count();
        Bench.report(
            "Agreement with " + name,
            "%.1f%% of %d",
            100.0 * agreed / answered.size(),
            answered.size());
      }
    }
  }

  private List<List<String>> ask(String name, ProcessBuilder server, String options, Sample own)
      throws IOException {
    long start = System.nanoTime();
    try (LspClient client = new LspClient(server, bench.scratch())) {
      PeakMemory memory = new PeakMemory(client.process());
      client.initialize(bench.tree(), "{window: {workDoneProgress: true}}", options);
      client.open(own.cursors().keySet().iterator().next());
      client.awaitSilence(QUIET);
      double settled = Bench.secondsSince(start) - QUIET.toSeconds();
      List<Double> milliseconds = new ArrayList<>();
      List<JsonElement> answers = own.ask(client, DEFINITION, milliseconds);
      Bench.report(name, "%.1f s until quiet, %d MB peak RSS", settled, memory.megabytes());
      Bench.reportLatency(name + ", definition", milliseconds);
      client.process().descendants().forEach(ProcessHandle::destroyForcibly);
      return answers.stream().map(this::linesInTree).toList();
    }
  }

  private List<String> linesInTree(JsonElement answer) {
    List<JsonElement> places = answer.isJsonArray() ? answer.getAsJsonArray().asList() : List.of();
    return places.stream()
        .map(JsonElement::getAsJsonObject)
        .map(
            place ->
                URI.create(place.get("uri").getAsString()).getPath()
                    + ":"
                    + place.getAsJsonObject("range").getAsJsonObject("start").get("line"))
        .filter(place -> place.startsWith(bench.tree().toString()))
        .toList();
  }
}
