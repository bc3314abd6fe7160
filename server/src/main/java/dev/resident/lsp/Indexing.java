package dev.resident.lsp;

import java.time.Duration;
import dev.resident.workspace.IndexReport;
import java.util.Objects;
import com.google.common.util.concurrent.Uninterruptibles;
import dev.resident.workspace.Workspace;

/** Keeps one workspace's index up to date on a thread of its own, and tells the client. */
final class Indexing {
  /** Eglot kills a server that takes 1.5 s to end. */
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Workspace workspace;
  private final Session session;
  private final Thread updater;
  private final Thread closer;

  Indexing(Workspace workspace, Session session) {
    this.workspace = workspace;
    this.session = session;
    updater = Thread.ofPlatform().name("indexing").daemon().unstarted(this::update);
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

  synchronized void stop() {
    if (closer.getState() == Thread.State.NEW) {
      closer.start();
    }
  }

  void awaitStop() {
    Uninterruptibles.joinUninterruptibly(closer, PATIENCE);
  }

  private void update() {
    try (ProgressReport progress = ProgressReport.begin(session, "Indexing")) {
      IndexReport report = workspace.update(progress);
      report.skipped().forEach(file -> session.log("Skipped " + file.path() + ": " + file.reason()));
      session.log("Indexed %d files; %d were parsed".formatted(report.files(), report.parsed()));
    } catch (RuntimeException failure) {
      session.warn(Objects.requireNonNullElse(failure.getMessage(), failure.toString()));
    }
  }
}
