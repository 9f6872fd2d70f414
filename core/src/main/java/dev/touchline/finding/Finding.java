package dev.touchline.finding;

import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Verdict;
import dev.touchline.match.TeamId;

/**
 * Something distinctive about a team that is likely to last.
 *
 * @param evidence the team's entry in the profile
 * @param probability that its value stays on the same side of the norm over its next matches
 */
public record Finding(Profile.Entry evidence, Verdict verdict, double probability) {
  /** How many matches ahead the probability looks. */
  public static final int HORIZON = 6;

  public TeamId team() {
    return evidence.team();
  }

  public Measure measure() {
    return evidence.measure();
  }

  /** The figures behind the claim, as the profile writes them. */
  public String figures() {
    return "%s: %s against a norm of %s, %s."
        .formatted(
            measure().label(), evidence.shownValue(), evidence.shownNorm(), evidence.shownRank());
  }

  /** The claim, its figures and the advice. */
  public String text() {
    return verdict.claim() + " " + figures() + " " + verdict.advice();
  }
}
