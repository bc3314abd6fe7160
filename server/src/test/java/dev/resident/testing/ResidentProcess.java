package dev.resident.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the real program, with the launchers' JVM flags and a cache folder of its own. */
public final class ResidentProcess {
  /** The projects that the README and the end-to-end tests use. */
  public static final Path WORKSPACES = Path.of("../test-workspaces").toAbsolutePath().normalize();

  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  private static final String QUICK_START = "-XX:TieredStopAtLevel=1";

  private ResidentProcess() {}

  /** A server with the optimising compiler, which short tests do without. */
  public static ProcessBuilder optimising(Path cache) {
    ProcessBuilder builder = builder(cache);
    builder.command().remove(QUICK_START);
    return builder;
  }

  public static ProcessBuilder builder(Path cache, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(JAVA);
    command.add("@" + Path.of("jvm.options").toAbsolutePath());
    command.add(QUICK_START);
    command.add("-Djava.library.path=" + System.getProperty("java.library.path"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.resident.cli.Main"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("XDG_CACHE_HOME", cache.toString());
    builder.environment().put("MALLOC_ARENA_MAX", "2");
    return builder;
  }
}
