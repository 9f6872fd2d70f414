package dev.touchline.finding;

import dev.touchline.finding.measure.Theme;
import dev.touchline.finding.measure.Topic;
import dev.touchline.finding.measure.Unit;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Decides what a coach is told. A finding stands out in the matches asked about, is likely to last
 * on all that is known, and does not repeat a better one.
 */
public record FindingEngine(Profile profile, Persistence persistence) {
  /** Nothing less likely to hold is a finding: 82%, as pages round it. */
  public static final double LEAST_PROBABILITY = 0.815;

  /** Two to one on: not enough to plan on, but enough to look for on video. */
  public static final double LEANING = 2 / 3.0;

  /** Nothing is certain, whatever the model makes of it. */
  private static final double GREATEST_PROBABILITY = 0.99;

  /** A team stands out when it is within this share of the top or the bottom of the ranking. */
  private static final double OUTER_SHARE = 1 / 3.0;

  /** Something done fewer times than this in all is not yet a habit. */
  private static final int FEWEST_OCCURRENCES = 4;

  /** Standard scores beyond this add no more to a finding's worth. */
  private static final double STRIKING = 2.5;

  /** What fits on one page. */
  private static final int MOST_FINDINGS = 11;

  private static final int MOST_FOR_A_TOPIC = 4;
  private static final int MOST_LEANINGS_FOR_A_TOPIC = 2;

  /** A team's findings, the one worth most to a coach first. */
  public List<Finding> findings(TeamId team) {
    List<Finding> sure =
        candidates(team).filter(one -> one.probability() >= LEAST_PROBABILITY).toList();
    return best(sure, MOST_FOR_A_TOPIC).stream().limit(MOST_FINDINGS).toList();
  }

  /** What stands out but is too unsure to be a finding, on themes of which nothing is sure. */
  public List<Finding> leanings(TeamId team) {
    Set<Theme> settled =
        candidates(team)
            .filter(one -> one.probability() >= LEAST_PROBABILITY)
            .map(FindingEngine::themeOf)
            .collect(Collectors.toSet());
    return best(
        candidates(team)
            .filter(one -> one.probability() >= LEANING && !settled.contains(themeOf(one)))
            .toList(),
        MOST_LEANINGS_FOR_A_TOPIC);
  }

  /** That the team stays on its present side of the norm. */
  double probability(Profile.Entry entry) {
    double above = persistence.probabilityAbove(entry.team(), entry.measure());
    return Math.min(GREATEST_PROBABILITY, entry.isAbove() ? above : 1 - above);
  }

  /** The entries that would be told if all were sure to last. */
  List<Profile.Entry> standingOut(TeamId team) {
    return profile.of(team).stream()
        .filter(entry -> standsOut(entry) && entry.measure().verdict(entry.isAbove()).isPresent())
        .toList();
  }

  private static boolean standsOut(Profile.Entry entry) {
    int fromEnd = entry.isAbove() ? entry.rank() : entry.teams() + 1 - entry.rank();
    return entry.teams() >= Decomposition.FEWEST_TEAMS
        && fromEnd <= Math.ceil(OUTER_SHARE * entry.teams())
        && entry.measure().unit().matters(entry.value() - entry.norm())
        && !(entry.isAbove() && isRare(entry));
  }

  private static boolean isRare(Profile.Entry entry) {
    Unit unit = entry.measure().unit();
    return (unit == Unit.PER_MATCH || unit == Unit.PERCENT) && entry.amount() < FEWEST_OCCURRENCES;
  }

  private Stream<Finding> candidates(TeamId team) {
    return standingOut(team).stream()
        .map(
            entry ->
                new Finding(
                    entry,
                    entry.measure().verdict(entry.isAbove()).orElseThrow(),
                    probability(entry)));
  }

  /** The surest of each theme, in order of worth. */
  private List<Finding> best(List<Finding> candidates, int mostForATopic) {
    Map<Theme, Finding> surest = new EnumMap<>(Theme.class);
    for (Finding candidate : candidates) {
      surest.merge(
          themeOf(candidate),
          candidate,
          (one, other) -> other.probability() > one.probability() ? other : one);
    }
    Map<Topic, Integer> told = new EnumMap<>(Topic.class);
    List<Finding> best = new ArrayList<>();
    for (Finding finding :
        surest.values().stream()
            .sorted(Comparator.comparingDouble(this::worth).reversed())
            .toList()) {
      if (told.merge(finding.verdict().topic(), 1, Integer::sum) <= mostForATopic) {
        best.add(finding);
      }
    }
    return best;
  }

  /** What the theme is worth, times how far the team stands out, times the edge in being right. */
  private double worth(Finding finding) {
    double standsOut = Math.min(STRIKING, Math.abs(profile.standardScore(finding.evidence())));
    return themeOf(finding).worth() * standsOut * (2 * finding.probability() - 1);
  }

  private static Theme themeOf(Finding finding) {
    return Objects.requireNonNull(finding.measure().theme());
  }
}
