package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.touchline.event.Action;
import dev.touchline.history.Competition;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Position;
import dev.touchline.numeric.Batches;
import dev.touchline.value.ActionValue;
import dev.touchline.value.Calibration;
import dev.touchline.value.HalfSeasonCheck;
import dev.touchline.value.MatchModels;
import dev.touchline.value.MatchValues;
import dev.touchline.value.PlayerModel;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.PlayerValues;
import dev.touchline.value.PositionGroup;
import dev.touchline.value.Shot;
import dev.touchline.value.ShotCheck;
import dev.touchline.value.ShotSituation;
import dev.touchline.value.TrackedShots;
import dev.touchline.value.ValuedMatch;
import dev.touchline.workspace.Parallel;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shots, actions and players in goals. Expected goals are calibrated to each match's competition as
 * the baseline knows it. Matches without events are passed over.
 */
public final class ValueAnalysis {
  /** Raise it with any change to how a match is valued. */
  private static final int VERSION = 4;

  private final Baseline baseline;
  private final Remembered<MatchValues> values = new Remembered<>(this::kept);
  private final Map<Competition, Calibration> calibrations = new ConcurrentHashMap<>();

  ValueAnalysis(Baseline baseline) {
    this.baseline = baseline;
  }

  /** The models in use. What they give is not yet calibrated. */
  public MatchModels models() {
    return new MatchModels(
        baseline.model(ValueModels.SHOTS),
        baseline.model(ValueModels.POST_SHOT),
        baseline.model(ValueModels.POSSESSION));
  }

  public PlayerModel playerModel() {
    return baseline.model(ValueModels.PLAYERS);
  }

  /** What each match that has events holds, in order. Each rests on that match alone. */
  public List<MatchValues> values(List<MatchSheet> matches) {
    return values.of(MatchSheet.withEvents(matches));
  }

  /** The same beside their sheets, which is all that {@link PlayerValues} needs. */
  public List<ValuedMatch> valued(List<MatchSheet> matches) {
    List<MatchSheet> sheets = MatchSheet.withEvents(matches);
    List<MatchValues> played = values.of(sheets);
    return IntStream.range(0, sheets.size())
        .mapToObj(at -> new ValuedMatch(sheets.get(at), played.get(at)))
        .toList();
  }

  /** For a match's competition, from all its matches in the baseline. */
  public Calibration calibration(MatchSheet match) {
    return calibrations.computeIfAbsent(
        Competition.of(match), key -> Calibration.of(values(matchesOf(key))));
  }

  /** From the match and those before it alone, so that later rounds never move it. */
  public Calibration calibrationAtTheTime(MatchSheet match) {
    return Calibration.of(
        values(
            matchesOf(Competition.of(match)).stream()
                .filter(other -> MatchSheet.BY_KICK_OFF.compare(other, match) <= 0)
                .toList()));
  }

  /** Every shot of a match, in order. */
  public List<Shot> shots(MatchSheet match) {
    return shots(match, baseline.actions(match), calibration(match));
  }

  /** The same from actions that are at hand. A kept result should use {@link Calibration#NONE}. */
  public List<Shot> shots(MatchSheet match, List<Action> actions, Calibration calibration) {
    return baseline.model(ValueModels.SHOTS).shots(framed(match, actions), match.pitch()).stream()
        .map(calibration::of)
        .toList();
  }

  /** A value for each of a match's actions, in order. */
  public List<ActionValue> actions(
      MatchSheet match, List<Action> actions, Calibration calibration) {
    return ActionValue.among(framed(match, actions), match.pitch(), models(), calibration);
  }

  /**
   * Everyone who played in some matches, a row for each club, best first.
   *
   * @param peers the matches that give the averages and say what opponents allow, as {@link
   *     Study#peers} does
   */
  public List<PlayerValue> players(List<MatchSheet> matches, List<MatchSheet> peers) {
    Set<MatchId> asked = matches.stream().map(MatchSheet::id).collect(toSet());
    List<MatchSheet> all =
        Stream.concat(peers.stream().filter(peer -> !asked.contains(peer.id())), matches.stream())
            .sorted(MatchSheet.BY_KICK_OFF)
            .toList();
    return PlayerValues.of(
            valued(all), match -> asked.contains(match.sheet().id()) ? 1 : 0, playerModel())
        .stream()
        .map(this::corrected)
        .toList();
  }

  /** How well the shot model in use does on some matches of one competition. */
  public List<ShotCheck.Score> checkShots(List<MatchSheet> matches) {
    return ShotCheck.of(
        fromActions(matches, (match, actions) -> ShotSituation.among(actions, match.pitch())),
        baseline.model(ValueModels.SHOTS),
        calibration(matches.get(0)));
  }

  /** Each season's dated matches, split in two for testing measures of players. */
  public HalfSeasonCheck halfSeasons(List<MatchSheet> matches) {
    List<MatchSheet> dated = matches.stream().filter(match -> match.kickOff() != null).toList();
    return new HalfSeasonCheck(
        Season.split(dated).values().stream().map(this::valued).toList(), playerModel());
  }

  private PlayerValue corrected(PlayerValue player) {
    List<Position> given = baseline.corrections().positionsOf(player.player());
    return given.isEmpty() ? player : player.withPosition(PositionGroup.of(given.get(0)));
  }

  /** With freeze frames for its shots, where the match has tracking. */
  List<Action> framed(MatchSheet match, List<Action> actions) {
    return match.hasTracking() && !actions.isEmpty()
        ? TrackedShots.withFrames(actions, baseline.tracking(match))
        : actions;
  }

  /** Applies a function to each match's actions, reading only so many at a time. */
  public <T> List<T> fromActions(
      List<MatchSheet> matches, BiFunction<MatchSheet, List<Action>, List<T>> ofMatch) {
    List<T> all = new ArrayList<>();
    for (List<MatchSheet> some :
        Batches.of(MatchSheet.withEvents(matches), Baseline.MATCHES_AT_A_TIME)) {
      Map<MatchId, List<Action>> actions = baseline.actions(some);
      Parallel.map(
              some,
              match -> ofMatch.apply(match, framed(match, requireNonNull(actions.get(match.id())))),
              "Valuing actions",
              baseline.progress())
          .forEach(all::addAll);
    }
    return all;
  }

  private List<MatchSheet> matchesOf(Competition competition) {
    return baseline.matches().stream()
        .filter(match -> Competition.of(match).equals(competition))
        .toList();
  }

  private List<MatchValues> kept(List<MatchSheet> matches) {
    MatchModels models = models();
    FormationAnalysis formations = baseline.formations();
    return formations.keptFromPositions(
        formations.fromSpells("values", VERSION, MatchValues.class).given(models),
        matches,
        (match, actions, positions) ->
            MatchValues.of(match, framed(match, actions), positions, models));
  }
}
