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
  private boolean begun;
  private boolean ended;
  private long lastReport = System.nanoTime();

  private ProgressReport(Session session, Either<String, Integer> token) {
    this.session = session;
    this.token = token;
  }

  /** Reports nothing unless the client takes progress and accepts the token. */
  static ProgressReport begin(Session session, String work, String title) {
    String token = "resident/" + work + "/" + Long.toHexString(System.nanoTime());
    ProgressReport report = new ProgressReport(session, Either.forLeft(token));
    if (session.features().progress()) {
      var _ =
          session
              .client()
              .createProgress(new WorkDoneProgressCreateParams(report.token))
              .thenRun(() -> report.accepted(title));
    }
    return report;
  }

  @Override
  public synchronized void report(int done, int total) {
    if (begun && !ended && total > 0 && System.nanoTime() - lastReport >= INTERVAL.toNanos()) {
      lastReport = System.nanoTime();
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

  private synchronized void accepted(String title) {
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
