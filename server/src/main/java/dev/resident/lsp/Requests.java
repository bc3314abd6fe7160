package dev.resident.lsp;

import dev.resident.ide.Request;
import dev.resident.workspace.Progress;
import dev.resident.workspace.Snapshot;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Runs requests off the protocol's thread, on an index that is as fresh as a moment's wait makes
 * it. Searches have threads of their own, so hover never waits for one.
 */
final class Requests {
  private final ThreadPoolExecutor quick = pool("request");
  private final ThreadPoolExecutor searches = pool("search");

  <T extends @Nullable Object> CompletableFuture<T> answer(
      Indexing index, Function<Request, T> work) {
    return run(quick, index, Progress.NONE, () -> {}, work);
  }

  <T> CompletableFuture<T> search(
      Indexing index, ProgressReport progress, Function<Request, T> work) {
    return run(searches, index, progress, progress::close, work);
  }

  private static <T extends @Nullable Object> CompletableFuture<T> run(
      ThreadPoolExecutor executor,
      Indexing index,
      Progress progress,
      Runnable atEnd,
      Function<Request, T> work) {
    Rescans.Wish announced = index.rescans().latest();
    boolean isBehind = !announced.done().isDone();
    Snapshot taken = index.workspace().snapshot();
    CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable checkCancelled =
        () -> {
          if (answer.isCancelled()) {
            throw new CancellationException();
          }
        };
    Function<Snapshot, T> ask =
        snapshot -> work.apply(new Request(snapshot, checkCancelled, progress));
    Runnable task =
        () -> {
          try (taken;
              Snapshot snapshot = isBehind && announced.await() ? taken.renewed() : taken) {
            checkCancelled.run();
            answer.complete(freshly(snapshot, index.rescans(), ask));
          } catch (RuntimeException | StackOverflowError | LinkageError failure) {
            answer.completeExceptionally(failure);
          } finally {
            atEnd.run();
          }
        };
    executor.execute(task);
    // A waiting request keeps its version of each buffer, so a cancelled one must let go.
    var _ =
        answer.whenComplete(
            (_, _) -> {
              if (answer.isCancelled() && executor.remove(task)) {
                taken.close();
              }
            });
    return answer;
  }

  /** One file that changed unannounced is seldom the only one, so the question is asked again. */
  private static <T extends @Nullable Object> T freshly(
      Snapshot snapshot, Rescans rescans, Function<Snapshot, T> ask) {
    T answer = ask.apply(snapshot);
    if (!snapshot.sawChangedFile() || !rescans.ask().await()) {
      return answer;
    }
    try (Snapshot later = snapshot.renewed()) {
      return ask.apply(later);
    }
  }

  private static ThreadPoolExecutor pool(String name) {
    return new ThreadPoolExecutor(
        2,
        2,
        0,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        Thread.ofPlatform().name(name).daemon().factory());
  }
}
