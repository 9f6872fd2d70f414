package dev.touchline.finding.measure;

import static dev.touchline.finding.measure.Topic.ATTACK;
import static dev.touchline.finding.measure.Topic.DEFENCE;
import static dev.touchline.finding.measure.Topic.WEAKNESS;
import static dev.touchline.finding.measure.Unit.METRES;
import static dev.touchline.finding.measure.Unit.PERCENT;

import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.Moment;
import dev.touchline.space.Zone;
import dev.touchline.space.control.Concession;
import dev.touchline.space.disruption.TeamDisruption;
import dev.touchline.space.pressing.Pressing;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** How a side stands and moves without the ball, from tracking, and when it changes its shape. */
final class ShapeMeasures {
  /** Bands of a team's own half, 10 to 42 m from its goal, in which control matters. */
  private static final int FIRST_BAND = 1;

  private static final int LAST_BAND = 3;

  /** The ball is in midfield, so that a team which defends deep does not look open everywhere. */
  private static final int FIRST_BALL_BAND = 3;

  private static final int LAST_BALL_BAND = 6;

  private ShapeMeasures() {}

  static void declare(Definitions<SideShapes> all) {
    block(all.in(Area.BLOCK));
    pressing(all.in(Area.PRESSING));
    space(all.in(Area.CONCEDING));
    changes(all.in(Area.GAME_STATE));
    all.in(Area.PROGRESSION)
        .add(
            "attacking_width",
            "Width with the ball",
            METRES,
            "From tracking: between the widest outfield players, with the ball in the middle third.",
            side -> metres(side, GamePhase.PROGRESSION, Metres::width))
        .tells(Theme.WIDTH)
        .above(
            ATTACK,
            "They stretch the pitch with the ball.",
            "Do not be pulled apart: the far side can be left until the ball travels.")
        .below(ATTACK, "They attack narrow.", "Crowd the middle, and break down the flanks.");
  }

  private static void block(Definitions<SideShapes>.InArea area) {
    area.add(
            "line_height",
            "Back line's height in a mid block",
            METRES,
            "From tracking: from their goal line, with the ball in the middle third.",
            side -> metres(side, GamePhase.MID_BLOCK, Metres::lineHeight))
        .tells(Theme.LINE_HEIGHT)
        .above(DEFENCE, "They hold a high line.", "The space is behind them: time runs from deep.")
        .below(
            DEFENCE,
            "They defend deep.",
            "The space is in front of their back line: come short and turn.");
    area.add(
            "block_length",
            "Length of their mid block",
            METRES,
            "From tracking: from the deepest outfield player to the highest.",
            side -> metres(side, GamePhase.MID_BLOCK, Metres::length))
        .tells(Theme.COMPACTNESS)
        .above(
            WEAKNESS,
            "They leave room between their lines.",
            "Put an extra player there, and pass through rather than round.")
        .below(DEFENCE, "They defend in a compact block.", "Go round it or over it.");
    area.add(
            "block_width",
            "Width of their mid block",
            METRES,
            "From tracking: between the widest outfield players.",
            side -> metres(side, GamePhase.MID_BLOCK, Metres::width))
        .tells(Theme.BLOCK_WIDTH)
        .above(
            DEFENCE, "Their block covers the width.", "Look for the gaps between players, inside.")
        .below(DEFENCE, "They defend narrow.", "Switch play quickly to the far winger.");
    area.add(
            "man_marking",
            "Opponents' movement that they follow",
            PERCENT,
            "From tracking: how much of the nearest opponent's movement a defender copies, beyond moving with the block.",
            ShapeMeasures::following)
        .tells(Theme.MARKING)
        .above(
            DEFENCE,
            "They follow opponents more closely than most.",
            "Drag a marker away, and send a runner into the gap.")
        .below(
            DEFENCE,
            "They keep to their zones more than most.",
            "Stand between two zones, or overload one.");
  }

  private static void pressing(Definitions<SideShapes>.InArea area) {
    area.add(
            "build_up_pressed",
            "Opponents' build-up under pressure",
            PERCENT,
            "From tracking: the share of opponents' time on the ball in their own third that is spent under pressure.",
            side -> pressed(side, GamePhase.HIGH_BLOCK))
        .tells(Theme.PRESSING)
        .above(
            DEFENCE,
            "They press high.",
            "Rehearse the way out, and keep the ball over the press as an option.")
        .below(
            DEFENCE,
            "They let opponents build from the back.",
            "Your centre-backs have time: step in with it and pick the pass.");
    area.add(
            "transition_pressed",
            "Pressure just after losing the ball",
            PERCENT,
            "From tracking: the share of opponents' time on the ball that is spent under pressure in the first 5 s after a loss.",
            side -> pressed(side, GamePhase.DEFENSIVE_TRANSITION))
        .tells(Theme.COUNTER_PRESSING)
        .above(
            DEFENCE,
            "They press at once on losing the ball.",
            "Make the first pass after a regain away from the crowd.")
        .below(
            DEFENCE,
            "They drop off on losing the ball.",
            "On winning it there is time to look up.");
  }

  private static void space(Definitions<SideShapes>.InArea area) {
    area.add(
            "space_left",
            "Opponents' control on their left",
            PERCENT,
            "From tracking: opponents' control of this team's left two fifths of the width, 10 to 42 m from its goal, with the ball in midfield.",
            side -> control(side, lane -> lane > Zone.LANES / 2))
        .tells(Theme.WEAK_CHANNEL)
        .above(WEAKNESS, "They leave space on their left.", "Build your attacks on your right.");
    area.add(
            "space_centre",
            "Opponents' control in the middle",
            PERCENT,
            "From tracking: opponents' control of the middle fifth of the width, 10 to 42 m from this team's goal, with the ball in midfield.",
            side -> control(side, lane -> lane == Zone.LANES / 2))
        .tells(Theme.WEAK_CHANNEL)
        .above(
            WEAKNESS,
            "They leave space in the middle.",
            "Put an extra player between their lines.");
    area.add(
            "space_right",
            "Opponents' control on their right",
            PERCENT,
            "From tracking: opponents' control of this team's right two fifths of the width, 10 to 42 m from its goal, with the ball in midfield.",
            side -> control(side, lane -> lane < Zone.LANES / 2))
        .tells(Theme.WEAK_CHANNEL)
        .above(WEAKNESS, "They leave space on their right.", "Build your attacks on your left.");
    area.add(
            "disruption",
            "Distance from their places in the shape",
            METRES,
            "From tracking: their players' mean distance from their places in the shape while defending.",
            ShapeMeasures::disruption)
        .tells(Theme.DISCIPLINE_OF_SHAPE)
        .above(
            WEAKNESS,
            "They are easily pulled out of shape.",
            "Keep the ball moving and rotate positions: gaps open.")
        .below(
            DEFENCE,
            "They hold their shape.",
            "Passing alone will not move them: beat a player, or attack before they are set.");
  }

  private static void changes(Definitions<SideShapes>.InArea area) {
    area.add(
            "changes_ahead",
            "Leads in which they changed shape",
            PERCENT,
            "The share of the matches that they led in which they changed shape while ahead. It needs tracking or declared formations.",
            side -> changed(side, 1))
        .tells(Theme.CHANGE_WHEN_AHEAD)
        .above(
            DEFENCE, "They change shape to protect a lead.", "Have an answer ready on the bench.");
    area.add(
            "changes_behind",
            "Deficits in which they changed shape",
            PERCENT,
            "The share of the matches that they trailed in which they changed shape while behind. It needs tracking or declared formations.",
            side -> changed(side, -1))
        .tells(Theme.CHANGE_WHEN_BEHIND)
        .above(
            ATTACK,
            "They change shape when they fall behind.",
            "If you lead, expect it, and agree beforehand who picks up whom.");
  }

  private static Count metres(SideShapes side, GamePhase phase, ToDoubleFunction<Metres> measure) {
    List<PooledShape> shapes =
        side.formations().setups(side.side()).stream()
            .flatMap(setup -> setup.in(phase).stream())
            .filter(shape -> !Double.isNaN(measure.applyAsDouble(shape.metres())))
            .toList();
    return Count.of(
        shapes.stream()
            .mapToDouble(shape -> shape.seconds() * measure.applyAsDouble(shape.metres()))
            .sum(),
        shapes.stream().mapToDouble(PooledShape::seconds).sum());
  }

  private static Count following(SideShapes side) {
    return Count.of(
        side.markers().stream().mapToDouble(one -> one.following().agreement()).sum(),
        side.markers().stream().mapToDouble(one -> one.following().movement()).sum());
  }

  private static Count pressed(SideShapes side, GamePhase phase) {
    Pressing pressing = side.pressing();
    return pressing == null
        ? Count.NOT_RECORDED
        : Count.of(pressing.in(phase).pressed(), pressing.in(phase).frames());
  }

  private static Count control(SideShapes side, IntPredicate inLane) {
    double sum = 0;
    double probes = 0;
    for (Concession part : side.concessions()) {
      for (int index = 0; index < part.sums().size(); index++) {
        Zone zone = Zone.at(index);
        if (part.ballBand() >= FIRST_BALL_BAND
            && part.ballBand() <= LAST_BALL_BAND
            && zone.band() >= FIRST_BAND
            && zone.band() <= LAST_BAND
            && inLane.test(zone.lane())) {
          sum += part.sums().get(index);
          probes += part.frames();
        }
      }
    }
    return Count.of(sum, probes);
  }

  private static Count disruption(SideShapes side) {
    TeamDisruption whole = side.disruption();
    return whole == null || Double.isNaN(whole.meanMetres())
        ? Count.NOT_RECORDED
        : Count.of(whole.meanMetres() * whole.possessions(), whole.possessions());
  }

  /** Whether it changed shape by choice while ahead (1) or behind (-1), if it ever was. */
  private static Count changed(SideShapes side, int state) {
    Predicate<Moment> inState =
        at ->
            side.match()
                .scoreBefore(at)
                .filter(score -> Integer.signum(score.leadOf(side.side())) == state)
                .isPresent();
    boolean arose =
        side.match().incidents().stream()
            .anyMatch(one -> inState.test(new Moment(one.at().period(), one.at().seconds() + 1)));
    boolean changed =
        side.formations().changes(side.side()).stream()
            .anyMatch(
                change ->
                    !change.forced() && !change.renamed().isEmpty() && inState.test(change.at()));
    return Count.of(changed ? 1 : 0, 1).onlyIf(arose);
  }
}
