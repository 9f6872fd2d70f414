package dev.touchline.report.page;

/**
 * Something worth telling a coach.
 *
 * @param claim one plain sentence
 * @param evidence the counts behind it
 */
public record Headline(Topic topic, String claim, String evidence) {
  /** What a finding is about. */
  public enum Topic {
    SHAPE,
    CHANGE,
    MARKING,
    UNUSUAL,
    SELECTION
  }
}
