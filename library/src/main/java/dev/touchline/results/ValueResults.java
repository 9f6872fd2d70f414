package dev.touchline.results;

import dev.touchline.analysis.ProfileAnalysis;
import dev.touchline.analysis.Study;
import dev.touchline.analysis.ValueAnalysis;
import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.value.ActionValue;
import dev.touchline.value.Calibration;
import dev.touchline.value.MatchModels;
import dev.touchline.value.Percentiles;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.PositionGroup;
import dev.touchline.value.Shot;
import dev.touchline.value.ValuePart;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Shots, actions and players, in goals. */
public final class ValueResults {
  public static final Setting<PositionGroup> POSITION =
      Setting.choice("--position", PositionGroup.class, null, "Only players at this position.");
  public static final Setting<Double> MIN_MINUTES =
      Setting.number(
          "--min-minutes", null, "Only players with this many, who then count as established.");
  public static final Setting<Double> MAX_AGE =
      Setting.number("--max-age", null, "Only players up to this age, ranked among themselves.");

  /** A shot in a match, with its chance once its flight is known. */
  public record ShotRow(MatchSheet match, Shot shot, double postShotXg) {}

  /** An action in a match. */
  public record ActionRow(MatchSheet match, ActionValue value) {}

  /** A player with their age on the last day in scope, or null, and those they are ranked among. */
  public record PlayerRow(
      PlayerValue value, @Nullable Integer age, Percentiles peers, boolean established) {}

  public static final Result<ShotRow> SHOTS =
      Result.of(
          "values shots",
          "Each shot's expected goals, from what was known as it was struck.",
          Needs.EVENTS,
          (study, request) -> shots(checked(study, request)),
          ValueResults.<ShotRow>whose(ShotRow::match, row -> row.shot.action())
              .flag("penalty", "", row -> row.shot.isPenalty())
              .flag("goal", "", row -> row.shot.scored())
              .number("xg", 3, "calibrated to the competition", row -> row.shot.xg())
              .number("vendor_xg", 3, "", row -> row.shot.action().expectedGoals())
              .number("post_shot_xg", 3, "given where it went; 0 off target", ShotRow::postShotXg)
              .moment(row -> row.shot.action().at())
              .vendor());

  public static final Result<ActionRow> ACTIONS =
      Result.of(
          "values actions",
          "What each action did to its side's chance of scoring or conceding.",
          Needs.EVENTS,
          (study, request) -> actions(checked(study, request)),
          ValueResults.<ActionRow>whose(ActionRow::match, row -> row.value.action())
              .text("type", "", row -> row.value.action().type())
              .number("value", 3, "in goals, for the acting side", row -> row.value.value())
              .text("result", "", row -> row.value.action().result())
              .moment(row -> row.value.action().at())
              .vendor());

  public static final Result<PlayerRow> PLAYERS =
      Result.of(
              "values players",
              "Goals per 90 minutes above the average at each player's position, and their parts.",
              Needs.EVENTS,
              (study, request) -> players(checked(study, request), request),
              playerColumns())
          .with(POSITION, MIN_MINUTES, MAX_AGE)
          .rankedBy("value");

  static final List<Result<?>> ALL = List.of(SHOTS, ACTIONS, PLAYERS);

  private ValueResults() {}

  private static Study checked(Study study, Request request) {
    ProfileAnalysis.storedWithoutDetail(study.matches()).ifPresent(request::remark);
    return study;
  }

  private static <R> Columns<R> whose(Function<R, MatchSheet> match, Function<R, Action> action) {
    return new Columns<R>()
        .matchId(row -> match.apply(row).id())
        .text("event_id", "the vendor's", row -> action.apply(row).qualifiers().eventId())
        .teamId(row -> match.apply(row).team(action.apply(row).side()).id())
        .text("player_id", "", row -> action.apply(row).player());
  }

  private static Columns<PlayerRow> playerColumns() {
    Columns<PlayerRow> columns =
        new Columns<PlayerRow>()
            .teamId(row -> row.value.team())
            .player(row -> row.value.player())
            .text("position", "the group played in most", row -> row.value.position())
            .number("minutes", 0, "", row -> row.value.minutes())
            .number("value", 3, "goals per 90, shrunk", row -> row.value.value().value())
            .number("low", 3, "of its 95% interval", row -> row.value.value().low())
            .number("high", 3, "", row -> row.value.value().high())
            .number(
                "percentile", 0, "among the position's regulars", row -> row.peers.of(row.value))
            .count("age", "on the last day in scope", PlayerRow::age);
    for (ValuePart part : ValuePart.ALL) {
      columns =
          columns.number(
              part.name().toLowerCase(Locale.ROOT), 3, "", row -> row.value.part(part).value());
    }
    return columns.established(PlayerRow::established).teamName().vendor();
  }

  private static List<ShotRow> shots(Study study) {
    ValueAnalysis values = study.values();
    Calibration calibration = values.calibration(study.matches().get(0));
    MatchModels models = values.models();
    return values.fromActions(
        study.matches(),
        (match, actions) ->
            models.shots().shots(actions, match.pitch()).stream()
                .map(
                    shot ->
                        new ShotRow(
                            match,
                            calibration.of(shot),
                            calibration.ofPostShot(models.postShot().expectedGoals(shot))))
                .toList());
  }

  private static List<ActionRow> actions(Study study) {
    ValueAnalysis values = study.values();
    Calibration calibration = values.calibration(study.matches().get(0));
    return values.fromActions(
        study.matches(),
        (match, actions) ->
            values.actions(match, actions, calibration).stream()
                .map(value -> new ActionRow(match, value))
                .toList());
  }

  private static List<PlayerRow> players(Study study, Request request) {
    Map<PlayerId, Integer> ages = ages(study.peers());
    Optional<Double> oldest = request.find(MAX_AGE);
    Predicate<PlayerValue> young =
        player ->
            oldest.isEmpty()
                || ages.getOrDefault(player.player(), Integer.MAX_VALUE) <= oldest.get();
    List<PlayerValue> players = study.values().players(study.matches(), study.peers());
    List<PlayerValue> peers =
        study.matches().size() == study.peers().size()
            ? players
            : study.values().players(study.peers(), study.peers());
    Optional<Double> least = request.find(MIN_MINUTES);
    Percentiles percentiles =
        new Percentiles(
            peers.stream().filter(young).toList(), least.orElse(Percentiles.regularMinutes(peers)));
    double enough = least.orElse(Percentiles.regularMinutes(players));
    return players.stream()
        .filter(young.and(player -> player.minutes() >= least.orElse(0.0)))
        .filter(player -> request.find(POSITION).map(player.position()::equals).orElse(true))
        .map(
            player ->
                new PlayerRow(
                    player, ages.get(player.player()), percentiles, player.minutes() >= enough))
        .toList();
  }

  private static Map<PlayerId, Integer> ages(List<MatchSheet> matches) {
    Map<PlayerId, Integer> ages = new HashMap<>();
    LocalDate day =
        matches.stream()
            .flatMap(match -> match.date().stream())
            .max(LocalDate::compareTo)
            .orElse(null);
    for (MatchSheet match : matches) {
      for (Side side : Side.values()) {
        for (Player player : match.team(side).squad()) {
          LocalDate born = player.biography().birthDate();
          if (born != null && day != null) {
            ages.put(player.id(), (int) ChronoUnit.YEARS.between(born, day));
          }
        }
      }
    }
    return ages;
  }
}
