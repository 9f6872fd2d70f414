package dev.touchline.lineup.squad;

import static java.util.Objects.requireNonNull;

import dev.touchline.formation.position.MatchPositions;
import dev.touchline.history.Corrections;
import dev.touchline.history.History;
import dev.touchline.history.Season;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one competition before a match. A user's question and a backtest's differ
 * only in which matchday they are put to. It may be shared between threads.
 */
public final class Matchday {
  private final History known;
  private final Function<MatchSheet, MatchPositions> positions;
  private final Corrections corrections;
  private final Supplier<Transfers> transfers;
  private final @Nullable Instant kickOff;
  private final @Nullable Season season;
  private final Map<TeamId, TeamState> teams = new ConcurrentHashMap<>();
  private final Map<Season, Discipline> disciplines = new ConcurrentHashMap<>();

  /** Before each team's next match. Positions and transfers are asked for only when needed. */
  public Matchday(
      History known,
      Function<MatchSheet, MatchPositions> positions,
      Corrections corrections,
      Supplier<Transfers> transfers) {
    this(known, positions, corrections, transfers, null, null);
  }

  private Matchday(
      History known,
      Function<MatchSheet, MatchPositions> positions,
      Corrections corrections,
      Supplier<Transfers> transfers,
      @Nullable Instant kickOff,
      @Nullable Season season) {
    this.known = known;
    this.positions = positions;
    this.corrections = corrections;
    this.transfers = transfers;
    this.kickOff = kickOff;
    this.season = season;
  }

  /** Before a match to come at this time. */
  public Matchday at(Instant time) {
    return new Matchday(known.knownAt(time), positions, corrections, transfers, time, null);
  }

  /** As things stood at the kick-off of a dated match. */
  public Matchday before(MatchSheet match) {
    Instant time = requireNonNull(match.kickOff());
    return new Matchday(
        known.knownAt(time), positions, corrections, transfers, time, Season.of(match));
  }

  public History known() {
    return known;
  }

  public boolean hasLineupOf(TeamId team) {
    return known.of(team).stream().anyMatch(TeamMatch::hasLineup);
  }

  /** The team must {@linkplain #hasLineupOf have a line-up}. */
  public TeamState team(TeamId team) {
    return teams.computeIfAbsent(team, id -> new TeamState(id, this));
  }

  public MatchPositions positions(MatchSheet match) {
    return positions.apply(match);
  }

  Corrections corrections() {
    return corrections;
  }

  Transfers transfers() {
    return transfers.get();
  }

  Optional<Instant> kickOff() {
    return Optional.ofNullable(kickOff);
  }

  /** The cards of the coming match's season, which is a team's latest unless it is known. */
  Discipline discipline(Season latest) {
    return disciplines.computeIfAbsent(
        season == null ? latest : season, key -> new Discipline(key, known));
  }
}
