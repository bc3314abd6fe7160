package dev.resident.cli;

/** Says in one line what is wrong with a command's arguments. */
final class UsageException extends RuntimeException {
  UsageException(String message) {
    super(message);
  }
}
