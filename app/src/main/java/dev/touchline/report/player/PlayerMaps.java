package dev.touchline.report.player;

import dev.touchline.analysis.Study;
import dev.touchline.analysis.ValueAnalysis;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Surface;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.history.Career;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Section;
import dev.touchline.value.ActionValue;
import dev.touchline.value.Calibration;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Where a player had the ball, shot, passed and defended. Places are scaled to a standard pitch.
 */
final class PlayerMaps {
  private static final int MOST_PASSES = 40;
  private static final double MARK_RADIUS = 2.8;

  /** Metres over which a touch is spread in the heat map. */
  private static final double BLUR = 5;

  private static final double[] HEAT_LEVELS = {0.15, 0.3, 0.45, 0.6, 0.75, 0.9};
  private static final Set<Action.Type> ON_THE_BALL =
      EnumSet.of(
          Action.Type.PASS,
          Action.Type.SHOT,
          Action.Type.CARRY,
          Action.Type.CONTROL,
          Action.Type.CLEARANCE);

  private final List<ActionValue> actions = new ArrayList<>();
  private final List<Shot> shots = new ArrayList<>();

  PlayerMaps(Study study, Career career) {
    ValueAnalysis values = study.values();
    List<MatchSheet> played =
        MatchSheet.withEvents(
            career.callUps().stream()
                .filter(Career.CallUp::played)
                .map(Career.CallUp::match)
                .toList());
    Map<MatchId, List<Action>> byMatch = study.baseline().actions(played);
    Predicate<Action> own =
        action -> career.id().equals(action.player()) && !Float.isNaN(action.x() + action.y());
    for (MatchSheet match : played) {
      List<Action> all = byMatch.getOrDefault(match.id(), List.of());
      Calibration calibration = values.calibration(match);
      values.actions(match, all, calibration).stream()
          .filter(value -> own.test(value.action()))
          .forEach(
              value ->
                  actions.add(
                      new ActionValue(
                          PassFigures.standardised(value.action(), match.pitch()),
                          value.value(),
                          value.gained())));
      values.shots(match, all, calibration).stream()
          .filter(shot -> own.test(shot.action()))
          .forEach(
              shot ->
                  shots.add(
                      new Shot(PassFigures.standardised(shot.action(), match.pitch()), shot.xg())));
    }
  }

  Section section() {
    return Section.of(
        "Maps",
        "",
        Stream.of(touches(), shots(), passes(), defending()).flatMap(Optional::stream).toList());
  }

  private Optional<Figure> touches() {
    List<Point> places =
        placesOf(
            action ->
                ON_THE_BALL.contains(action.type()) && action.restart() == Action.Restart.NONE);
    PitchDrawing pitch =
        pitch().shade(Surface.density(Pitch.STANDARD, places, BLUR), Colour.TEAM, HEAT_LEVELS);
    return figure(
        "touches",
        "On the ball",
        places,
        Words.count(places.size(), "action") + " in open play. Darker is more.",
        pitch);
  }

  private Optional<Figure> shots() {
    double farthest =
        shots.stream()
            .mapToDouble(shot -> shot.action().x())
            .reduce(Pitch.STANDARD.length() / 12, Math::min);
    PitchDrawing pitch =
        PitchDrawing.between(farthest, Pitch.STANDARD.length() / 2, Pitch.STANDARD, Width.HALF);
    PassFigures.drawShots(pitch, shots, Colour.TEAM);
    String caption =
        "%s worth %s expected goals, and %s. Bigger marks are better chances."
            .formatted(
                Words.count(shots.size(), "shot"),
                Words.decimal(shots.stream().mapToDouble(Shot::xg).sum(), 1),
                Words.count(shots.stream().filter(Shot::scored).count(), "goal"));
    return figure("shots", "Shots", shots, caption, pitch);
  }

  private Optional<Figure> passes() {
    List<ActionValue> best =
        actions.stream()
            .filter(
                pass ->
                    pass.action().isCompletedPass()
                        && pass.action().restart() == Action.Restart.NONE
                        && PassFigures.hasPath(pass.action())
                        && pass.gained() > 0)
            .sorted(Comparator.comparingDouble(ActionValue::gained).reversed())
            .limit(MOST_PASSES)
            .toList();
    PitchDrawing pitch = pitch();
    best.forEach(
        pass ->
            pitch.arrow(
                PassFigures.start(pass.action()),
                PassFigures.end(pass.action()),
                Colour.TEAM,
                0.6 * pass.gained() / best.get(0).gained()));
    return figure(
        "passes",
        "Best passes",
        best,
        "The " + Words.count(best.size(), "pass") + " in open play that added most threat.",
        pitch);
  }

  private Optional<Figure> defending() {
    List<Point> won =
        placesOf(
            action -> Qualifiers.yes(action.qualifiers().isInterception()) || isTackleWon(action));
    List<Point> cleared =
        placesOf(
            action ->
                (action.type() == Action.Type.CLEARANCE || action.type() == Action.Type.SAVE)
                    && !Qualifiers.yes(action.qualifiers().isInterception()));
    PitchDrawing pitch =
        pitch()
            .key(Symbol.DOT, Colour.WITHOUT_BALL, "Tackles won and interceptions: " + won.size())
            .key(Symbol.DIAMOND, Colour.FAINT, "Clearances and saves: " + cleared.size());
    cleared.forEach(place -> pitch.mark(place, Symbol.DIAMOND, MARK_RADIUS, Colour.FAINT));
    won.forEach(place -> pitch.mark(place, Symbol.DOT, MARK_RADIUS, Colour.WITHOUT_BALL));
    return figure("defending", "Defending", won.isEmpty() ? cleared : won, "", pitch);
  }

  private static boolean isTackleWon(Action action) {
    return action.qualifiers().subtype() == Qualifiers.Subtype.TACKLE
        && action.result() == Action.Result.SUCCESS;
  }

  private List<Point> placesOf(Predicate<Action> wanted) {
    return actions.stream()
        .map(ActionValue::action)
        .filter(wanted)
        .map(PassFigures::start)
        .toList();
  }

  private static Optional<Figure> figure(
      String name, String title, List<?> shown, String caption, PitchDrawing pitch) {
    return shown.isEmpty()
        ? Optional.empty()
        : Optional.of(new Figure("map-" + name, title, caption, pitch.finish()));
  }

  private static PitchDrawing pitch() {
    return PitchDrawing.across(Pitch.STANDARD, Width.HALF).attackArrow();
  }
}
