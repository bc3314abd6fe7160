package dev.resident.store;

import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts exceptions into words for a user. */
public final class Failures {
  private Failures() {}

  /** One line that says what went wrong, for a caller that names the file. */
  public static String describe(Throwable failure) {
    return switch (failure) {
      case AccessDeniedException _ -> "permission denied";
      case NoSuchFileException _ -> "a file is missing";
      case FileAlreadyExistsException _ -> "a file is in the way";
      case FileSystemException e when e.getReason() != null -> e.getReason();
      case UncheckedIOException e when e.getCause() != null -> describe(e.getCause());
      default ->
          Objects.toString(failure.getMessage(), "")
              .lines()
              .findFirst()
              .orElse(failure.getClass().getSimpleName());
    };
  }
}
