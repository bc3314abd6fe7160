package dev.resident.bench;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows the peak resident size of a process and its children. */
final class PeakMemory {
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s+(\\d+)");

  private final ProcessHandle process;
  private final AtomicLong kilobytes = new AtomicLong();

  PeakMemory(Process process) {
    this.process = process.toHandle();
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              while (process.isAlive()) {
                sample();
                Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
              }
            });
  }

  long megabytes() {
    sample();
    return kilobytes.get() / 1024;
  }

  private void sample() {
    long sum =
        Stream.concat(Stream.of(process), process.descendants())
            .mapToLong(PeakMemory::peakOf)
            .sum();
    kilobytes.accumulateAndGet(sum, Math::max);
  }

  private static long peakOf(ProcessHandle one) {
    try {
      Matcher peak =
          PEAK.matcher(Files.readString(Path.of("/proc", Long.toString(one.pid()), "status")));
      return peak.find() ? Long.parseLong(peak.group(1)) : 0;
    } catch (IOException _) {
      return 0;
    }
  }
}
