package dev.touchline.analysis;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.touchline.history.Competition;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.workspace.Workspace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Finds the matches that a scope means, and says which limit left none. */
final class ScopeSearch {
  private final Workspace workspace;
  private final Scope scope;
  private List<MatchSheet> matches;

  ScopeSearch(Workspace workspace, Scope scope) {
    this.workspace = workspace;
    this.scope = scope;
    matches = workspace.matches();
  }

  ScopeSearch within(Season season) {
    matches = matches.stream().filter(match -> Season.of(match).equals(season)).toList();
    return this;
  }

  Study study(Studies studies, boolean latestSeason) {
    if (scope.before() != null) {
      keep(scope::knows, () -> "No match here is dated before " + scope.before() + ".");
    }
    Optional.ofNullable(scope.competition()).ifPresent(this::keepCompetition);
    Optional.ofNullable(scope.season()).ifPresent(this::keepSeason);
    Names names = new Names(matches, workspace);
    TeamId team = Optional.ofNullable(scope.team()).map(names::team).orElse(null);
    if (!scope.matches().isEmpty()) {
      Set<MatchId> named =
          scope.matches().stream().map(name -> names.match(name).id()).collect(toSet());
      matches = matches.stream().filter(match -> named.contains(match.id())).toList();
    }
    if (scope.from() != null) {
      keep(scope::spans, () -> "No match in scope is dated " + scope.from() + " or later.");
    }
    if (team != null) {
      keep(
          match -> match.involves(team),
          () ->
              names.of(team)
                  + " did not play in "
                  + (matches.size() == 1 ? matches.get(0).title() : "these matches")
                  + ".");
      if (latestSeason && scope.matches().isEmpty()) {
        keepLatestSeason();
      }
    }
    if (scope.last() != null) {
      keep(
          match -> match.kickOff() != null,
          () -> "These matches have no dates, so none is the last. See: touchline edit match");
    }
    if (team != null && scope.playedBy(team, matches).isEmpty()) {
      throw new RefusedException(names.of(team) + " played no match in scope at that venue.");
    }
    return new Study(studies, scope, team, matches);
  }

  private void keepCompetition(String text) {
    Lookup<String> lookup = new Lookup<>("competition");
    matches.stream()
        .map(MatchSheet::competition)
        .filter(name -> !name.isEmpty())
        .distinct()
        .sorted()
        .forEach(name -> lookup.add(name, List.of(), name));
    String name = lookup.find(text);
    matches = matches.stream().filter(match -> match.competition().equals(name)).toList();
  }

  private void keepSeason(String text) {
    Set<Season> seasons = Season.split(matches).keySet();
    Set<Season> called = seasons.stream().filter(season -> season.isCalled(text)).collect(toSet());
    keep(
        match -> called.contains(Season.of(match)),
        () ->
            "No season is called \""
                + text
                + "\". There are:"
                + seasons.stream().map(season -> "\n  " + season.title()).collect(joining()));
  }

  /** Of a team's matches. A cup tie played last does not stand for its league season. */
  private void keepLatestSeason() {
    MatchSheet latest =
        matches.stream()
            .filter(match -> match.kickOff() != null)
            .reduce((earlier, later) -> later)
            .orElse(matches.get(matches.size() - 1));
    Season main =
        Season.split(matches).entrySet().stream()
            .filter(season -> season.getKey().name().equals(latest.details().season()))
            .max(Comparator.comparingInt(season -> season.getValue().size()))
            .orElseThrow()
            .getKey();
    matches =
        matches.stream()
            .filter(
                match ->
                    scope.from() == null
                        ? Season.of(match).equals(main)
                        : Competition.of(match).equals(main.competition()))
            .toList();
  }

  private void keep(Predicate<MatchSheet> wanted, Supplier<String> ifNone) {
    List<MatchSheet> kept = matches.stream().filter(wanted).toList();
    if (kept.isEmpty()) {
      throw new RefusedException(ifNone.get());
    }
    matches = kept;
  }
}
