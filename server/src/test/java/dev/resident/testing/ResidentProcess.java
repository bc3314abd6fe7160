package dev.resident.testing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts the real program, with the launchers' JVM flags and a cache folder of its own. */
public final class ResidentProcess {
  /** The projects that the README and the end-to-end tests use. */
  public static final Path WORKSPACES = Path.of("../test-workspaces").toAbsolutePath().normalize();

  private ResidentProcess() {}

  public static ProcessBuilder builder(Path cache, String... arguments) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.add("@" + Path.of("jvm.options").toAbsolutePath());
    command.add("-XX:TieredStopAtLevel=1");
    command.add("-Djava.library.path=" + System.getProperty("java.library.path"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), "dev.resident.cli.Main"));
    command.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(command);
    builder.environment().put("XDG_CACHE_HOME", cache.toString());
    return builder;
  }
}
