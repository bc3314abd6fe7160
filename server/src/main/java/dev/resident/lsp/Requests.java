package dev.resident.lsp;

import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import dev.resident.workspace.Progress;
import dev.resident.ide.Request;
import dev.resident.workspace.Snapshot;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Runs requests off the protocol's thread. Searches have their own, so hover never waits for one. */
final class Requests {
  private final ExecutorService quick = pool("request");
  private final ExecutorService searches = pool("search");

  <T extends @Nullable Object> CompletableFuture<T> answer(Snapshot snapshot, Function<Request, T> work) {
    return run(quick, snapshot, Progress.NONE, work);
  }

  <T> CompletableFuture<T> search(Snapshot snapshot, ProgressReport progress, Function<Request, T> work) {
    return run(
        searches, snapshot, progress,
        request -> {
          try (progress) {
            return work.apply(request);
          }
        });
  }

  private static <T extends @Nullable Object> CompletableFuture<T> run(
      Executor executor, Snapshot snapshot, Progress progress, Function<Request, T> work) {
    CompletableFuture<T> answer = new CompletableFuture<>();
    Runnable checkCancelled =
        () -> {
          if (answer.isCancelled()) {
            throw new CancellationException();
          }
        };
    executor.execute(
        () -> {
          try (snapshot) {
            checkCancelled.run();
            answer.complete(work.apply(new Request(snapshot, checkCancelled, progress)));
          } catch (RuntimeException | StackOverflowError | LinkageError failure) {
            answer.completeExceptionally(failure);
          }
        });
    return answer;
  }

  private static ExecutorService pool(String name) {
    return Executors.newFixedThreadPool(2, Thread.ofPlatform().name(name).daemon().factory());
  }
}
