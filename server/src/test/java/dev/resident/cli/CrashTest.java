package dev.resident.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.resident.testing.Answers;
import dev.resident.testing.Churn;
import dev.resident.testing.LongRun;
import dev.resident.testing.LspClient;
import dev.resident.testing.ResidentProcess;
import dev.resident.workspace.Host;
import dev.resident.workspace.Progress;
import dev.resident.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardWatchEventKinds;
import java.nio.file.WatchKey;
import java.nio.file.WatchService;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes that die, and that share one index. */
class CrashTest {
  @TempDir Path top;

  @Test
  void afterAKillAtAnyMomentTheNextStartIsRightAndKeepsWhatWasCommitted() throws Exception {
    Path root = top.resolve("root");
    Path cache = top.resolve("cache");
    Churn churn = new Churn(root, 150, 1);
    Random random = new Random(1);
    Answers.ofIndex(root, cache.resolve("resident"), 1_000);
    Path index = indexIn(cache);
    for (int kill = 0; kill < LongRun.size(6, 200); kill++) {
      int changes = 1 + random.nextInt(100);
      for (int i = 0; i < changes; i++) {
        churn.write(churn.anyFile());
      }
      killAfterWrites(
          1 + random.nextInt(60), index, ResidentProcess.builder(cache, "index", root.toString()));
      List<String> log = new CopyOnWriteArrayList<>();
      Host host = new Host(Languages.all(), cache.resolve("resident"), Map.of(), log::add);
      try (Workspace next = Workspace.open(List.of(root), new JsonObject(), host)) {
        assertThat(next.update(Progress.NONE).parsed()).isLessThanOrEqualTo(changes);
        assertThat(log).as("rebuilds").isEmpty();
        assertThat(Answers.of(next, 1_000))
            .isEqualTo(Answers.ofIndex(root, top.resolve("fresh" + kill), 1_000));
      }
    }
  }

  @Test
  void twoServersAndTheCommandLineShareAnIndexThroughCompactionsAndADeath() throws Exception {
    Path root = top.resolve("root");
    Path cache = top.resolve("cache");
    Churn churn = new Churn(root, 150, 2);
    Path probe = Files.writeString(root.resolve("probe.c"), "int f(void) { return marker; }\n");
    Set<String> generations = new HashSet<>();
    try (LspClient first = LspClient.indexed(cache, root, "{}");
        LspClient second = LspClient.indexed(cache, root, "{}")) {
      int rounds = LongRun.size(4, 40);
      for (int round = 0; round < rounds; round++) {
        Process command = ResidentProcess.builder(cache, "index", root.toString()).start();
        for (int i = 0; i < 400; i++) {
          churn.change();
        }
        Files.writeString(root.resolve("marker.c"), "/** Round " + round + ". */\nint marker;\n");
        if (round == rounds - 1) {
          second.process().destroyForcibly();
        }
        for (LspClient server : round == rounds - 1 ? List.of(first) : List.of(first, second)) {
          server.awaitAnswer(
              "textDocument/hover", LspClient.cursor(probe, "marker"), "Round " + round);
        }
        assertThat(command.waitFor()).isZero();
        try (Stream<Path> files = Files.list(indexIn(cache))) {
          files.map(Path::toString).filter(name -> name.endsWith(".dat")).forEach(generations::add);
        }
      }
    }
    assertThat(generations).as("generations").hasSizeGreaterThan(1);
    assertThat(cache.resolve("log")).content().doesNotContain("Rebuilding", "Exception");
    assertThat(Answers.ofIndex(root, cache.resolve("resident"), 5))
        .isEqualTo(Answers.ofIndex(root, top.resolve("fresh"), 5));
  }

  @Test
  void anInterruptedTagsLeavesNoScratchFiles() throws Exception {
    Path root = Files.createDirectory(top.resolve("root"));
    Files.writeString(root.resolve("many.c"), "int counter;\n".repeat(20_000));
    Path scratch = top.resolve("cache/resident/scratch");
    Process tags =
        ResidentProcess.builder(top.resolve("cache"), "tags", "--root", root.toString()).start();
    // It is now past the header, and stays in its output until more is read.
    assertThat(tags.getInputStream().readNBytes(2_000)).hasSize(2_000);
    assertThat(scratch).isNotEmptyDirectory();
    tags.toHandle().destroy();
    tags.waitFor();
    assertThat(scratch).isEmptyDirectory();
  }

  private static Path indexIn(Path cache) throws IOException {
    try (Stream<Path> folders = Files.list(cache.resolve("resident/indexes"))) {
      return folders.findFirst().orElseThrow();
    }
  }

  /** Counting writes puts the kills where they can do harm, which a clock would not. */
  private static void killAfterWrites(int writes, Path index, ProcessBuilder command)
      throws Exception {
    try (WatchService watcher = index.getFileSystem().newWatchService()) {
      index.register(
          watcher,
          StandardWatchEventKinds.ENTRY_CREATE,
          StandardWatchEventKinds.ENTRY_MODIFY,
          StandardWatchEventKinds.ENTRY_DELETE);
      Process process = command.start();
      for (int seen = 0; seen < writes && process.isAlive(); ) {
        WatchKey key = watcher.poll(50, TimeUnit.MILLISECONDS);
        if (key != null) {
          seen += key.pollEvents().size();
          key.reset();
        }
      }
      process.destroyForcibly().waitFor();
    }
  }
}
