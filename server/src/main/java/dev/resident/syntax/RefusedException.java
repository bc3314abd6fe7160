package dev.resident.syntax;

/** Says why a file is past one of the stated limits. */
public final class RefusedException extends RuntimeException {
  public RefusedException(String reason) {
    super(reason);
  }
}
