package dev.touchline.finding;

import dev.touchline.finding.measure.Theme;
import dev.touchline.finding.measure.Topic;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Decides what a coach is told. A finding stands out in the matches asked about, is likely to last
 * on all that is known, and does not repeat a better one.
 */
public record FindingEngine(Profile profile, Persistence persistence) {
  /** Nothing less likely to hold is told. */
  public static final double LEAST_PROBABILITY = 0.82;

  /** Nothing is certain, whatever the model makes of it. */
  private static final double GREATEST_PROBABILITY = 0.99;

  /** A team stands out when it is within this share of the top or the bottom of the ranking. */
  private static final double OUTER_SHARE = 1 / 3.0;

  /** Standard scores beyond this add no more to a finding's worth. */
  private static final double STRIKING = 2.5;

  /** What fits on one page. */
  private static final int MOST_FOR_A_TOPIC = 4;

  /** A team's findings, the one worth most to a coach first. */
  public List<Finding> findings(TeamId team) {
    Map<Theme, Finding> surest = new EnumMap<>(Theme.class);
    for (Profile.Entry entry : standingOut(team)) {
      Finding finding = finding(entry);
      if (finding.probability() >= LEAST_PROBABILITY) {
        surest.merge(
            themeOf(finding),
            finding,
            (one, other) -> other.probability() > one.probability() ? other : one);
      }
    }
    Map<Topic, Integer> told = new EnumMap<>(Topic.class);
    List<Finding> findings = new ArrayList<>(surest.values());
    findings.sort(Comparator.comparingDouble(this::worth).reversed());
    findings.removeIf(one -> told.merge(one.verdict().topic(), 1, Integer::sum) > MOST_FOR_A_TOPIC);
    return findings;
  }

  /** The entries that would be told if all were sure to last. */
  List<Profile.Entry> standingOut(TeamId team) {
    return profile.of(team).stream()
        .filter(entry -> standsOut(entry) && entry.measure().verdict(entry.isAbove()).isPresent())
        .toList();
  }

  private static boolean standsOut(Profile.Entry entry) {
    int fromEnd = entry.isAbove() ? entry.rank() : entry.teams() + 1 - entry.rank();
    return fromEnd <= Math.ceil(OUTER_SHARE * entry.teams())
        && !entry.shownValue().equals(entry.shownNorm());
  }

  private Finding finding(Profile.Entry entry) {
    double above = persistence.probabilityAbove(entry.team(), entry.measure());
    double probability = Math.min(GREATEST_PROBABILITY, entry.isAbove() ? above : 1 - above);
    return new Finding(entry, entry.measure().verdict(entry.isAbove()).orElseThrow(), probability);
  }

  /** What the theme is worth, times how far the team stands out, times the odds of being right. */
  private double worth(Finding finding) {
    double standsOut = Math.min(STRIKING, Math.abs(profile.standardScore(finding.evidence())));
    return themeOf(finding).worth() * standsOut * (2 * finding.probability() - 1);
  }

  private static Theme themeOf(Finding finding) {
    return Objects.requireNonNull(finding.measure().theme());
  }
}
