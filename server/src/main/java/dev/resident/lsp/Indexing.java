package dev.resident.lsp;

import com.google.common.util.concurrent.Uninterruptibles;
import dev.resident.workspace.IndexReport;
import dev.resident.workspace.Progress;
import dev.resident.workspace.Workspace;
import java.time.Duration;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;

/** Keeps one workspace's index up to date on a thread of its own, and tells the client. */
final class Indexing {
  /** Eglot kills a server that takes 1.5 s to end. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Workspace workspace;
  private final Session session;
  private final Thread updater;
  private final Thread closer;
  private final Semaphore wakeUps = new Semaphore(0);
  private final Set<String> said = new HashSet<>();
  private final AtomicBoolean rebuildWanted = new AtomicBoolean();
  private volatile boolean stopped;

  Indexing(Workspace workspace, Session session) {
    this.workspace = workspace;
    this.session = session;
    updater = Thread.ofPlatform().name("indexing").daemon().unstarted(this::run);
    closer = Thread.ofPlatform().name("closing").daemon().unstarted(workspace::close);
  }

  Workspace workspace() {
    return workspace;
  }

  synchronized void start() {
    if (updater.getState() == Thread.State.NEW) {
      updater.start();
    }
  }

  /** Asks for another look at the files, once the present one is over. */
  void rescan() {
    wakeUps.release();
  }

  /** Asks for the index to be thrown away and built again. */
  void rebuild() {
    rebuildWanted.set(true);
    rescan();
  }

  synchronized void stop() {
    if (!stopped) {
      stopped = true;
      wakeUps.release();
      closer.start();
    }
  }

  void awaitStop() {
    Uninterruptibles.joinUninterruptibly(closer, PATIENCE);
  }

  private void run() {
    updateVisibly();
    while (!stopped) {
      wakeUps.acquireUninterruptibly();
      wakeUps.drainPermits();
      if (rebuildWanted.getAndSet(false)) {
        workspace.discardIndexes();
        updateVisibly();
      } else {
        try (ProgressReport progress = ProgressReport.ifLong(session, "index", "Indexing")) {
          update(progress);
        }
      }
    }
  }

  private void updateVisibly() {
    try (ProgressReport progress = ProgressReport.begin(session, "index", "Indexing")) {
      update(progress);
    }
  }

  private void update(Progress progress) {
    try {
      IndexReport report = workspace.update(progress);
      report.skipped().stream()
          .map(file -> "Skipped " + file.path() + ": " + file.reason())
          .filter(said::add)
          .forEach(session::log);
      if (report.parsed() > 0) {
        session.log("Parsed %d of %d files".formatted(report.parsed(), report.files()));
      }
    } catch (RuntimeException failure) {
      String message = Objects.requireNonNullElse(failure.getMessage(), failure.toString());
      if (said.add(message)) {
        session.warn(message);
      }
    }
  }
}
