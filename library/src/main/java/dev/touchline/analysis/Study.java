package dev.touchline.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.touchline.history.Competition;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The door to every answer: the matches that a scope asks about, and the baseline that they are
 * compared with. It may be shared between threads.
 */
public final class Study implements Analyses {
  private final Studies studies;
  private final Scope scope;
  private final @Nullable TeamId team;
  private final List<MatchSheet> candidates;
  private final Once<Baseline> baseline;
  private final Once<List<MatchSheet>> matches;

  /** The candidates are the matches in scope before the venue and the last few are chosen. */
  Study(Studies studies, Scope scope, @Nullable TeamId team, List<MatchSheet> candidates) {
    this.studies = studies;
    this.scope = scope;
    this.team = team;
    this.candidates = List.copyOf(candidates);
    baseline = new Once<>(() -> studies.baselineOf(this.candidates, scope));
    matches = new Once<>(this::chosen);
  }

  public Scope scope() {
    return scope;
  }

  /** The team that the question is about, if it is about one. */
  public Optional<TeamId> team() {
    return Optional.ofNullable(team);
  }

  /** The matches asked about, earliest first. */
  public List<MatchSheet> matches() {
    return matches.get();
  }

  /** One team's matches in scope, earliest first. */
  public List<MatchSheet> matchesOf(TeamId subject) {
    return scope.playedBy(subject, matches());
  }

  /** Every team's matches in the same seasons and dates: where norms and ranks come from. */
  public List<MatchSheet> peers() {
    Set<Season> seasons = Set.copyOf(seasons());
    return baseline().matches().stream()
        .filter(match -> seasons.contains(Season.of(match)) && scope.spans(match))
        .toList();
  }

  /** The team asked about, else every team in scope, by name. */
  public List<TeamId> teams() {
    Set<TeamId> present = teamsIn(candidates);
    return team != null
        ? List.of(team)
        : names().teams().stream().filter(present::contains).toList();
  }

  /** In the order in which they began. */
  public List<Season> seasons() {
    return List.copyOf(Season.split(candidates).keySet());
  }

  @Override
  public Baseline baseline() {
    return baseline.get();
  }

  /** From ids to names, and from what a user types to ids. */
  public Names names() {
    return baseline().names();
  }

  /** A study for each competition in scope, so that none shares a norm or a weight with another. */
  public List<Study> byCompetition() {
    return split(Competition::of);
  }

  public List<Study> bySeason() {
    return split(Season::of);
  }

  /** The same scope, narrowed to one of its teams. */
  public Study about(TeamId subject) {
    return new Study(
        studies,
        scope.withTeam(subject.qualified()),
        subject,
        candidates.stream().filter(match -> match.involves(subject)).toList());
  }

  /** Another question of the same workspace. */
  public Study with(Scope other) {
    return studies.of(other);
  }

  private <K> List<Study> split(Function<MatchSheet, K> key) {
    Collection<List<MatchSheet>> parts =
        candidates.stream()
            .collect(groupingBy(key, LinkedHashMap::new, Collectors.toList()))
            .values();
    return parts.size() == 1
        ? List.of(this)
        : parts.stream().map(part -> new Study(studies, scope, team, part)).toList();
  }

  private List<MatchSheet> chosen() {
    Set<MatchId> chosen =
        (team == null && !scope.differsByTeam()
                ? candidates.stream()
                : teams().stream().flatMap(one -> scope.playedBy(one, candidates).stream()))
            .map(MatchSheet::id)
            .collect(toSet());
    return baseline().matches().stream().filter(match -> chosen.contains(match.id())).toList();
  }

  private static Set<TeamId> teamsIn(List<MatchSheet> played) {
    return played.stream()
        .flatMap(match -> Stream.of(match.home().id(), match.away().id()))
        .collect(toSet());
  }
}
