package dev.touchline.workspace;

/** Hears how far a long job has come. It may be called from several threads. */
public interface Progress {
  Progress SILENT = (job, done, total) -> {};

  void report(String job, int done, int total);
}
