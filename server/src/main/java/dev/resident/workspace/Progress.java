package dev.resident.workspace;

/** Hears how many of the changed files are done. Calls come from any thread, one at a time. */
public interface Progress {
  Progress NONE = (_, _) -> {};

  void report(int done, int total);
}
