package dev.touchline.workspace;

/** The workspace's own files cannot be read or written, as on a full disk. No input is at fault. */
public final class WorkspaceException extends RuntimeException {
  public WorkspaceException(String message) {
    super(message);
  }

  public WorkspaceException(String message, Throwable cause) {
    super(message, cause);
  }
}
