package dev.touchline.lineup.squad;

import dev.touchline.formation.position.PositionStint;
import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.Season;
import dev.touchline.history.Squad;
import dev.touchline.history.Team;
import dev.touchline.history.TeamMatch;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.search.Fit;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.Line;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** One team as it stands before its next match. It may be shared between threads. */
public final class TeamState {
  /** How many of a team's or a player's latest matches count. */
  public static final int REMEMBERED_MATCHES = 40;

  /** A player who has missed this many squads in a row is taken to be out. */
  public static final int RECENT_SQUADS = 10;

  // A player is tried after two whole matches, or a fifth of the team's time if that is less.
  private static final double TRIED_MINUTES = 180;
  private static final double TRIED_MINUTES_A_MATCH = 18;

  /** After this many squads of a new season, last season's no longer say who is at the club. */
  private static final int OPENING_SQUADS = 3;

  // In starts: the cost of a wholly strange position, and the usual shape's head start.
  private static final double OUT_OF_POSITION = 0.4;
  private static final double USUAL_SHAPE = 0.1;

  /** Managers are this many times slower to put a stranger in defence. */
  private static final double IN_DEFENCE = 4;

  private static final double USUAL_FADE = 0.93;

  private final Team team;
  private final Matchday day;
  private final History known;
  private final List<TeamMatch> matches;
  private final Squad squad;
  private final List<FormationUse> formations;
  private final Map<PlayerId, Candidate> candidates = new ConcurrentHashMap<>();

  /** Undated matches count only for a team that has no others. It must have some line-up. */
  TeamState(TeamId id, Matchday day) {
    this.day = day;
    History dated = day.known().dated();
    known = dated.of(id).stream().anyMatch(TeamMatch::hasLineup) ? dated : day.known();
    List<TeamMatch> listed =
        latest(known.of(id).stream().filter(TeamMatch::hasLineup).toList(), REMEMBERED_MATCHES);
    // The last tournament was years ago, with another squad.
    matches = Competition.of(listed.get(0).sheet()).isTournament() ? latestSeason(listed) : listed;
    team = Team.of(last().team());
    squad = new Squad(matches);
    formations =
        FormationUse.among(
            matches.stream().map(match -> day.positions(match.sheet()).of(match.side())).toList());
  }

  public Team team() {
    return team;
  }

  /** The latest that have a line-up, earliest first. */
  public List<TeamMatch> matches() {
    return matches;
  }

  public TeamMatch last() {
    return matches.get(matches.size() - 1);
  }

  /** Everyone named in those matches, in order of id. */
  public List<PlayerId> players() {
    return squad.players();
  }

  /** The shapes that it has used lately, the usual one first. */
  public List<FormationUse> formations() {
    return formations;
  }

  /** A player's latest squads, for any team of the competition. */
  public List<TeamMatch> career(PlayerId player) {
    return latest(known.of(player), REMEMBERED_MATCHES);
  }

  /** What is known of any player, which is nothing if they were never named. */
  public Candidate candidate(PlayerId player) {
    return candidates.computeIfAbsent(player, this::describe);
  }

  public List<Candidate> candidates(Collection<PlayerId> players) {
    return players.stream().map(this::candidate).toList();
  }

  /** How many of its squads in a row have been without a player. */
  public int missedSquads(PlayerId player) {
    int missed = 0;
    while (missed < matches.size()
        && matches.get(matches.size() - 1 - missed).team().find(player).isEmpty()) {
      missed++;
    }
    return missed;
  }

  /** Whether any of its players, fit or not, is known to keep goal. */
  public boolean hasKeeper() {
    return candidates(players()).stream().anyMatch(Candidate::keepsGoal);
  }

  /** A week after its last match, unless the matchday has a time. */
  public Instant nextKickOff() {
    return day.kickOff()
        .or(
            () ->
                Optional.ofNullable(last().sheet().kickOff())
                    .map(time -> time.plus(Duration.ofDays(7))))
        .orElse(Instant.EPOCH);
  }

  /** Those of its players who are taken to be out, the most used first. */
  public List<Absentee> absentees(int recentSquads) {
    List<TeamMatch> season = latestSeason(matches);
    List<TeamMatch> recent =
        latest(season.size() < OPENING_SQUADS ? matches : season, recentSquads);
    Set<PlayerId> named = Set.copyOf(new Squad(recent).players());
    return players().stream()
        .sorted(Comparator.comparingDouble(player -> -squad.get(player).minutes()))
        .flatMap(player -> absence(player, named.contains(player), recent.size()).stream())
        .toList();
  }

  /** Those of them who have left, are suspended, or are absent on the user's word. */
  public List<Absentee> knownAbsentees() {
    return absentees(RECENT_SQUADS).stream()
        .filter(out -> out.cause() != Absentee.Cause.NOT_IN_SQUADS)
        .toList();
  }

  /** The eleven who have started most of late and are still in its squads, if they make a side. */
  public Optional<List<PlayerId>> usualEleven() {
    Map<PlayerId, Double> starts = new TreeMap<>();
    for (TeamMatch match : matches) {
      starts.replaceAll((player, share) -> USUAL_FADE * share);
      match.starters().forEach(player -> starts.merge(player, 1 - USUAL_FADE, Double::sum));
    }
    absentees(RECENT_SQUADS).stream()
        .filter(
            out ->
                out.cause() == Absentee.Cause.LEFT || out.cause() == Absentee.Cause.NOT_IN_SQUADS)
        .forEach(out -> starts.remove(out.player().id()));
    List<PlayerId> pool = List.copyOf(starts.keySet());
    SideValue value = SideValue.ofPlayers(pool, player -> starts.getOrDefault(player, 0.0));
    return playable(pool, OUT_OF_POSITION).best(value, Set.of(), 1).stream()
        .findFirst()
        .map(Arrangement::ids);
  }

  /**
   * Its shapes as a manager fills them, for values that are counted in starts.
   *
   * @param strangeness the starts that a wholly strange position costs
   */
  public Layouts playable(List<PlayerId> pool, double strangeness) {
    return new Layouts(
        formations,
        use -> USUAL_SHAPE * use.share(),
        candidates(pool),
        (player, position) -> {
          double familiarity = player.versatility().familiarity(position);
          double risk = position.line().orElseThrow() == Line.DEFENCE ? IN_DEFENCE : 1;
          int makeshift = player.makeshiftAt(position) == Candidate.FAR_FROM_HOME ? 1 : 0;
          return player.canFill(position)
              ? new Fit(
                  makeshift,
                  -risk * strangeness * Math.pow(1 - familiarity, 2),
                  player.versatility().share(position))
              : null;
        });
  }

  /** The refusal for a pool that lacks a side, with what the user can do about it. */
  public RefusedException cannotField(String shape, String shortage, List<Candidate> pool) {
    List<String> unplaced =
        pool.stream()
            .filter(player -> player.versatility().main() == Position.UNKNOWN)
            .map(player -> player.player().name())
            .toList();
    String advice =
        unplaced.isEmpty()
            ? ""
            : " No match says where these play: %s. Give a position with `edit player`."
                .formatted(String.join(", ", unplaced));
    return new RefusedException(
        "%s cannot field a %s: %s.%s".formatted(team.name(), shape, shortage, advice));
  }

  /** The cards of the season of its next match. */
  public Discipline discipline() {
    return day.discipline(Season.of(last().sheet()));
  }

  private Optional<Absentee> absence(PlayerId id, boolean named, int squads) {
    Teammate player = squad.get(id).teammate();
    LocalDate date = LocalDate.ofInstant(nextKickOff(), ZoneOffset.UTC);
    return day.transfers()
        .newClub(id, team, known, day.kickOff().orElse(Instant.MAX))
        .map(club -> new Absentee(player, Absentee.Cause.LEFT, "now with " + club.name()))
        .or(
            () ->
                day.corrections().absencesOn(date).stream()
                    .filter(absence -> absence.player().equals(id))
                    .findFirst()
                    .map(absence -> absence.reason().isBlank() ? "absent" : absence.reason())
                    .map(reason -> new Absentee(player, Absentee.Cause.ABSENT, reason)))
        .or(
            () ->
                discipline()
                    .suspension(team.id(), id)
                    .map(cause -> new Absentee(player, Absentee.Cause.SUSPENDED, cause)))
        .or(
            () ->
                Optional.of(
                        new Absentee(
                            player,
                            Absentee.Cause.NOT_IN_SQUADS,
                            squads == 1
                                ? "not in the last squad"
                                : "not in the last " + squads + " squads"))
                    .filter(absentee -> !named));
  }

  private Candidate describe(PlayerId id) {
    String name = id.id();
    double minutes = 0;
    Position listed = Position.UNKNOWN;
    List<PositionStint> stints = new ArrayList<>();
    for (TeamMatch match : career(id)) {
      Player named = match.team().find(id).orElseThrow();
      name = named.name();
      minutes += named.minutes();
      listed = named.position() == Position.UNKNOWN ? listed : named.position();
      if (!named.onPitch().isEmpty()) {
        for (PositionStint stint : day.positions(match.sheet()).stints()) {
          if (stint.player().equals(id)) {
            stints.add(stint);
          }
        }
      }
    }
    return new Candidate(
        new Teammate(id, name),
        minutes,
        minutes >= Math.min(TRIED_MINUTES, TRIED_MINUTES_A_MATCH * matches.size()),
        Versatility.of(stints, listed, day.corrections().positionsOf(id)));
  }

  private static List<TeamMatch> latestSeason(List<TeamMatch> all) {
    Season season = Season.of(all.get(all.size() - 1).sheet());
    return all.stream().filter(match -> Season.of(match.sheet()).equals(season)).toList();
  }

  private static List<TeamMatch> latest(List<TeamMatch> all, int count) {
    return all.subList(Math.max(0, all.size() - count), all.size());
  }
}
