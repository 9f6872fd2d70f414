package dev.touchline.match;

/**
 * Something that was read, inferred or dropped on the way from the files to a match.
 *
 * @param topic a word or two to filter on, such as "possession"
 * @param detail a sentence for an analyst, with its counts
 */
public record Note(Kind kind, String topic, String detail) {

  /** How the fact came about. */
  public enum Kind {
    READ,
    INFERRED,
    DROPPED,
    /** A doubt that bears on the results, shown at import and in reports. */
    WARNING
  }
}
