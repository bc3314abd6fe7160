package dev.resident.bench;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Follows the peak resident size and the processor time of a process and its children. */
final class Usage {
  private static final Pattern PEAK = Pattern.compile("VmHWM:\\s+(\\d+)");
  private static final Duration INTERVAL = Duration.ofMillis(100);

  private final ProcessHandle process;
  private long kilobytes;
  private long cpuMillis;

  Usage(Process process) {
    this.process = process.toHandle();
    Thread.ofPlatform()
        .daemon()
        .start(
            () -> {
              while (process.isAlive()) {
                sample();
                Uninterruptibles.sleepUninterruptibly(INTERVAL);
              }
            });
  }

  synchronized double megabytes() {
    sample();
    return Bench.megabytes(kilobytes * 1024);
  }

  synchronized double cpuSeconds() {
    sample();
    return cpuMillis / 1000.0;
  }

  private synchronized void sample() {
    List<ProcessHandle> all = Stream.concat(Stream.of(process), process.descendants()).toList();
    kilobytes = Math.max(kilobytes, all.stream().mapToLong(Usage::peakOf).sum());
    cpuMillis = Math.max(cpuMillis, all.stream().mapToLong(Usage::cpuOf).sum());
  }

  private static long cpuOf(ProcessHandle one) {
    return one.info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
  }

  private static long peakOf(ProcessHandle one) {
    try {
      Matcher peak =
          PEAK.matcher(Files.readString(Path.of("/proc", Long.toString(one.pid()), "status")));
      return peak.find() ? Long.parseLong(peak.group(1)) : 0;
    } catch (IOException _) {
      return 0; // It has just ended.
    }
  }
}
