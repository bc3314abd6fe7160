package dev.resident.workspace;

import com.google.common.base.Throwables;
import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Runs steps on several threads. It never interrupts them, which would close shared files. */
public final class Workers {
  private Workers() {}

  public interface Step {
    /** Does one piece of work, and says whether there may be more. */
    boolean run() throws IOException;
  }

  /** Repeats a step on each thread until it has no more, or until any step throws. */
  public static void repeat(int threads, Step step) throws IOException {
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    Thread.Builder builder =
        Thread.ofPlatform()
            .daemon()
            .name("worker-", 1)
            .uncaughtExceptionHandler((_, thrown) -> failure.compareAndSet(null, thrown));
    HeapTrimmer heap = new HeapTrimmer();
    Runnable loop =
        () -> {
          try {
            boolean more = true;
            while (more && failure.get() == null) {
              heap.makeRoom(0);
              more = step.run();
            }
          } catch (IOException e) {
            failure.compareAndSet(null, e);
          }
        };
    IntStream.range(0, threads)
        .mapToObj(_ -> builder.start(loop))
        .toList()
        .forEach(Uninterruptibles::joinUninterruptibly);
    Throwable thrown = failure.get();
    if (thrown != null) {
      Throwables.throwIfUnchecked(thrown);
      throw (IOException) thrown;
    }
  }
}
