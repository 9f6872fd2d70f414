package dev.touchline.analysis;

import static java.util.stream.Collectors.toSet;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.touchline.history.Competition;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.models.Models;
import dev.touchline.workspace.Workspace;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns scopes into studies of one workspace. Studies that know the same matches share their work.
 */
public final class Studies {
  private static final int BASELINES_HELD = 24;

  private final Workspace workspace;
  private final Once<Models> inUse;
  private final Cache<Known, Baseline> baselines =
      Caffeine.newBuilder().maximumSize(BASELINES_HELD).executor(Runnable::run).build();

  /**
   * What tells baselines apart.
   *
   * @param horizon the day from which other competitions' matches are unknown, if any
   * @param before the day from which nothing may have been learnt, if any
   */
  private record Known(
      List<MatchId> matches, @Nullable LocalDate horizon, @Nullable LocalDate before) {}

  public Studies(Workspace workspace) {
    this.workspace = workspace;
    inUse = new Once<>(() -> Models.of(workspace));
  }

  /**
   * A question about a team is put to its main competition and, unless the scope has its own dates,
   * to its latest season.
   *
   * @throws RefusedException if a name is unknown, or the limits leave no match
   */
  public Study of(Scope scope) {
    return new ScopeSearch(workspace, scope).study(this, true);
  }

  /** One season, even where another vendor's has the same names or the files give it none. */
  public Study of(Season season, Scope scope) {
    return new ScopeSearch(workspace, scope.withCompetition(null).withSeason(season.name()))
        .within(season)
        .study(this, false);
  }

  /** As {@link #of}, for a list of all that a team has played. */
  public Study inEverySeason(Scope scope) {
    return new ScopeSearch(workspace, scope).study(this, false);
  }

  Baseline baselineOf(List<MatchSheet> subject, Scope scope) {
    List<MatchSheet> known = workspace.matches().stream().filter(scope::knows).toList();
    Set<Season> inScope = Season.split(subject).keySet();
    Set<Season> seasons = withEarlier(inScope, List.copyOf(Season.split(known).keySet()));
    List<MatchSheet> matches =
        known.stream().filter(match -> seasons.contains(Season.of(match))).toList();
    LocalDate horizon = scope.season() == null ? scope.before() : dayAfter(matches);
    LocalDate before = scope.before();
    Models models = before == null ? inUse.get() : inUse.get().before(before);
    return baselines.get(
        new Known(matches.stream().map(MatchSheet::id).toList(), horizon, before),
        key -> new Baseline(workspace, matches, () -> elsewhere(matches, horizon), models, before));
  }

  /** Adds the season before each. Older ones would count for next to nothing, and cost time. */
  private static Set<Season> withEarlier(Set<Season> inScope, List<Season> inOrder) {
    Set<Season> seasons = new HashSet<>(inScope);
    Map<Competition, Season> latest = new HashMap<>();
    for (Season season : inOrder) {
      Season earlier = latest.put(season.competition(), season);
      if (earlier != null && inScope.contains(season)) {
        seasons.add(earlier);
      }
    }
    return seasons;
  }

  private static @Nullable LocalDate dayAfter(List<MatchSheet> matches) {
    return matches.stream()
        .flatMap(match -> match.date().stream())
        .max(Comparator.naturalOrder())
        .map(day -> day.plusDays(1))
        .orElse(null);
  }

  private List<MatchSheet> elsewhere(List<MatchSheet> matches, @Nullable LocalDate horizon) {
    Set<Competition> own = matches.stream().map(Competition::of).collect(toSet());
    Optional<LocalDate> start =
        Season.split(matches).values().stream()
            .flatMap(season -> season.get(0).date().stream())
            .max(Comparator.naturalOrder());
    if (start.isEmpty()) {
      return List.of();
    }
    Scope since = Scope.ALL.withFrom(start.get()).withBefore(horizon);
    return workspace.matches().stream()
        .filter(match -> !own.contains(Competition.of(match)) && since.spans(match))
        .toList();
  }
}
