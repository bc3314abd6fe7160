package dev.resident.lsp;

import dev.resident.workspace.Progress;
import java.time.Duration;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Work-done progress. The work never waits for the client to accept the token. */
final class ProgressReport implements Progress, AutoCloseable {
  private static final Duration INTERVAL = Duration.ofMillis(200);

  private final Session session;
  private final Either<String, Integer> token;
  private final String title;
  private boolean offered;
  private boolean begun;
  private boolean ended;
  private long lastReport = System.nanoTime();

  private ProgressReport(Session session, String work, String title) {
    this.session = session;
    this.token = Either.forLeft("resident/" + work + "/" + Long.toHexString(System.nanoTime()));
    this.title = title;
  }

  static ProgressReport begin(Session session, String work, String title) {
    ProgressReport report = new ProgressReport(session, work, title);
    report.offer();
    return report;
  }

  /** Begins only if the work is still going after a moment. */
  static ProgressReport ifLong(Session session, String work, String title) {
    return new ProgressReport(session, work, title);
  }

  /** Nothing is reported unless the client takes progress and accepts the token. */
  private synchronized void offer() {
    if (!offered && session.features().progress()) {
      offered = true;
      var _ =
          session
              .client()
              .createProgress(new WorkDoneProgressCreateParams(token))
              .thenRun(this::accepted);
    }
  }

  @Override
  public synchronized void report(int done, int total) {
    if (ended || done >= total || System.nanoTime() - lastReport < INTERVAL.toNanos()) {
      return;
    }
    lastReport = System.nanoTime();
    offer();
    if (begun) {
      WorkDoneProgressReport report = new WorkDoneProgressReport();
      report.setMessage(done + "/" + total + " files");
      report.setPercentage((int) (100L * done / total));
      send(report);
    }
  }

  @Override
  public synchronized void close() {
    ended = true;
    if (begun) {
      send(new WorkDoneProgressEnd());
    }
  }

  private synchronized void accepted() {
    WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
    begin.setTitle(title);
    begin.setPercentage(0);
    send(begin);
    begun = true;
    if (ended) {
      send(new WorkDoneProgressEnd());
    }
  }

  private void send(WorkDoneProgressNotification value) {
    session.client().notifyProgress(new ProgressParams(token, Either.forLeft(value)));
  }
}
