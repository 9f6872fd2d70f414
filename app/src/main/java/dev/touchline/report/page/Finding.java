package dev.touchline.report.page;

/**
 * Something worth telling a coach.
 *
 * @param claim one plain sentence
 * @param evidence the counts behind it
 */
public record Finding(Topic topic, String claim, String evidence) {
  /** What a finding is about, from the most use to a coach to the least. */
  public enum Topic {
    SHAPE,
    UNUSUAL,
    CHANGE,
    HABIT,
    WEAK_ZONE,
    PRESSING,
    MARKING,
    KEY_PLAYER,
    ATTACK,
    DEFENCE,
    BLOCK,
    CHANCES,
    SHOOTER,
    KEY_PAIR,
    STYLE,
    SELECTION
  }
}
