package dev.touchline.finding;

import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.stream.Collectors;

/** The teams of one competition on every measure, each over its own matches. */
public final class Profile {
  private final Map<Measure, List<Entry>> entries = new LinkedHashMap<>();

  /**
   * One team on one measure.
   *
   * @param matches those of its matches that record the measure
   * @param amount what was counted in them, in all
   * @param norm the mean of all the teams' values
   * @param rank 1 for the highest value; equal values share a rank
   * @param tied whether another team has the same value
   * @param teams how many were ranked
   */
  public record Entry(
      TeamId team,
      Measure measure,
      int matches,
      double amount,
      double value,
      double norm,
      int rank,
      boolean tied,
      int teams) {
    public boolean isAbove() {
      return value > norm;
    }

    public String shownValue() {
      return measure.unit().format(value);
    }

    public String shownNorm() {
      return measure.unit().format(norm);
    }

    /** Such as "3rd of 20" or "joint 1st of 12". */
    public String shownRank() {
      int last = rank % 100 / 10 == 1 ? 0 : rank % 10;
      String ending = last >= 1 && last <= 3 ? List.of("st", "nd", "rd").get(last - 1) : "th";
      return (tied ? "joint " : "") + rank + ending + " of " + teams;
    }
  }

  private record Pooled(TeamId team, int matches, double amount, double value) {}

  /** A measure that is zero for every team is taken not to be recorded. */
  public Profile(List<Performance> performances) {
    SortedMap<TeamId, List<Performance>> teams = Performance.byTeam(performances);
    for (Measure measure : Measures.ALL) {
      List<Pooled> values = new ArrayList<>();
      teams.forEach((team, played) -> pooled(team, played, measure).ifPresent(values::add));
      if (values.stream().anyMatch(one -> one.value != 0)) {
        entries.put(measure, ranked(measure, values));
      }
    }
  }

  /** Of each team's own share of some performances: those at the scope's venue, then the last. */
  public static Profile of(Scope scope, List<Performance> inOrder) {
    List<Performance> chosen = new ArrayList<>();
    Performance.byTeam(inOrder)
        .forEach(
            (team, played) -> {
              Set<MatchId> counted =
                  scope.playedBy(team, played.stream().map(Performance::match).toList()).stream()
                      .map(MatchSheet::id)
                      .collect(Collectors.toSet());
              played.stream()
                  .filter(one -> counted.contains(one.match().id()))
                  .forEach(chosen::add);
            });
    return new Profile(chosen);
  }

  private static Optional<Pooled> pooled(TeamId team, List<Performance> played, Measure measure) {
    double amount = 0;
    double exposure = 0;
    int matches = 0;
    for (Performance one : played) {
      amount += one.amount(measure);
      exposure += one.exposure(measure);
      matches += one.exposure(measure) > 0 ? 1 : 0;
    }
    return matches == 0
        ? Optional.empty()
        : Optional.of(new Pooled(team, matches, amount, measure.unit().value(amount, exposure)));
  }

  private static List<Entry> ranked(Measure measure, List<Pooled> teams) {
    double norm = teams.stream().mapToDouble(Pooled::value).average().orElseThrow();
    List<Entry> ranked = new ArrayList<>();
    for (Pooled team : teams) {
      int higher = 0;
      int equal = 0;
      for (Pooled other : teams) {
        higher += other.value > team.value ? 1 : 0;
        equal += other.value == team.value ? 1 : 0;
      }
      ranked.add(
          new Entry(
              team.team,
              measure,
              team.matches,
              team.amount,
              team.value,
              norm,
              higher + 1,
              equal > 1,
              teams.size()));
    }
    return ranked;
  }

  /** Every team that has the measure, in order of id. */
  public List<Entry> of(Measure measure) {
    return entries.getOrDefault(measure, List.of());
  }

  /** Every measure that the team has, in the order of {@link Measures#ALL}. */
  public List<Entry> of(TeamId team) {
    return entries.keySet().stream().flatMap(measure -> find(team, measure).stream()).toList();
  }

  public Optional<Entry> find(TeamId team, Measure measure) {
    return of(measure).stream().filter(entry -> entry.team.equals(team)).findFirst();
  }

  /** How far a team is from the norm, in standard deviations of the teams' values. */
  public double standardScore(Entry entry) {
    double variance =
        of(entry.measure).stream()
            .mapToDouble(one -> Math.pow(one.value - one.norm, 2))
            .average()
            .orElse(0);
    return variance == 0 ? 0 : (entry.value - entry.norm) / Math.sqrt(variance);
  }
}
