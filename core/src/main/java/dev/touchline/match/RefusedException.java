package dev.touchline.match;

/** Input that cannot be used or a request that cannot be met. The message is for the user. */
public final class RefusedException extends RuntimeException {
  public RefusedException(String message) {
    super(message);
  }

  public RefusedException(String message, Throwable cause) {
    super(message, cause);
  }
}
