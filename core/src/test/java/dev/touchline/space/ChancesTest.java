package dev.touchline.space;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.possession.SetPiece;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.SimulatedMatch;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.space.chance.Attacks;
import dev.touchline.space.chance.Chances;
import dev.touchline.space.chance.ChangeEffect;
import dev.touchline.space.chance.Matchup;
import dev.touchline.space.chance.PairingChances;
import dev.touchline.space.chance.ShapeChances;
import dev.touchline.value.ShotFit;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChancesTest {
  private static final Moment KICK_OFF = new Moment(1, 0);
  private static final Moment END = new Moment(3, 0);
  private static final Moment CHANGE = new Moment(2, 900);
  private static final SimulatedMatch PLAYED =
      Planted.match(
          TeamPlan.of(1, "Northfield", Planted.PLAIN)
              .changing(CHANGE, TeamPlan.When.ALWAYS, Tactics.of(PlantedShape.FIVE_FOUR_ONE)),
          5);
  private static final Match MATCH = PLAYED.match();
  private static final Attacks.Play PLAY =
      new Attacks.Play(
          MATCH.tracking().possessions(),
          MATCH.actions(),
          ShotFit.of(List.of()).shots(MATCH.actions(), Pitch.STANDARD));

  @Test
  void aChangeSplitsTheMatchsPassesAndShots() {
    MatchFormations measured = MatchFormations.of(MATCH.sheet(), MATCH.tracking());
    ChangeEffect effect = ChangeEffect.in(measured, MATCH.sheet().periods(), PLAY).get(0);
    Moment found = effect.change().at();

    assertThat(effect.before().minutes()).isCloseTo(60, within(2.0));
    assertThat(effect.before().minutes() + effect.after().minutes()).isCloseTo(90, within(1e-9));
    assertThat(effect.before().conceded().passes())
        .isEqualTo(byAway(Action.Type.PASS, KICK_OFF, found));
    assertThat(effect.after().conceded().shots())
        .hasSameSizeAs(byAway(Action.Type.SHOT, found, END));
    assertThat(effect.before().made().chances().plus(effect.after().made().chances()).goals())
        .isEqualTo(MATCH.sheet().score().home());
  }

  @Test
  void everyShotBelongsToOneShapeOfEachSideAndOnePairing() {
    List<Matchup> matchups = Matchup.of(MatchFormations.of(MATCH.sheet(), MATCH.tracking()), PLAY);
    Chances all =
        PairingChances.of(matchups).stream()
            .map(PairingChances::chances)
            .reduce(Chances.NONE, Chances::plus);

    assertThat(MATCH.actions())
        .filteredOn(at -> at.type() == Action.Type.SHOT)
        .hasSize(all.shots());
    assertThat(60 * all.minutes())
        .isCloseTo(
            PLAY.possessions().stream().mapToDouble(held -> held.interval().duration()).sum(),
            within(1e-6));
    assertThat(ShapeChances.of(matchups))
        .filteredOn(row -> row.phase() == Phase.OUT && row.formation().equals("5-4-1"))
        .extracting(row -> row.chances().shots())
        .containsExactly(byAway(Action.Type.SHOT, CHANGE, END).size());
  }

  @Test
  void cornersAndPenaltiesAreCreditedToNoShape() {
    List<Action> fromCorners =
        SetPiece.among(MATCH.actions()).stream()
            .filter(one -> one.kind() == Action.Restart.CORNER)
            .flatMap(one -> one.shots().stream())
            .toList();

    Attacks.Play open = Attacks.Play.open(List.of(), MATCH.actions(), PLAY.shots(), Pitch.STANDARD);

    assertThat(fromCorners).isNotEmpty();
    assertThat(open.shots())
        .isNotEmpty()
        .noneMatch(
            shot ->
                fromCorners.contains(shot.action())
                    || shot.action().restart() == Action.Restart.PENALTY);
    assertThat(open.possessions()).isNotEmpty();
  }

  private static List<Action> byAway(Action.Type type, Moment from, Moment until) {
    return MATCH.actions().stream()
        .filter(action -> action.side() == Side.AWAY && action.type() == type)
        .filter(action -> !action.at().isBefore(from) && action.at().isBefore(until))
        .toList();
  }
}
