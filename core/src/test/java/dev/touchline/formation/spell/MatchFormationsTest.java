package dev.touchline.formation.spell;

import static dev.touchline.simulation.PlantedShape.FIVE_FOUR_ONE;
import static dev.touchline.simulation.PlantedShape.FOUR_FOUR_TWO;
import static dev.touchline.simulation.PlantedShape.FOUR_THREE_THREE;
import static dev.touchline.simulation.PlantedShape.THREE_FOUR_THREE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.feed.Match;
import dev.touchline.formation.change.Trigger;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.Swap;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.SimulatedMatch;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.List;
import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MatchFormationsTest {
  private static final TeamPlan HOME = TeamPlan.of(1, "Northfield", Tactics.of(FOUR_FOUR_TWO));
  private static final TeamPlan AWAY = TeamPlan.of(2, "Eastmere", Tactics.of(FOUR_THREE_THREE));
  private static final Tactics BACK_FIVE = Tactics.of(THREE_FOUR_THREE, FIVE_FOUR_ONE);
  private static final SimulatedMatch STEADY = play(HOME, 1);
  private static final List<PlayerId> HOME_PLAYERS = STEADY.spells().get(0).players();

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 10})
  void findsOneChangeInBothPhasesOnSparseAndDenseFrames(double frameRate) {
    Moment planted = new Moment(1, 1500);
    MatchFormations found =
        of(play(HOME.changing(planted, TeamPlan.When.ALWAYS, BACK_FIVE), frameRate));

    assertThat(found.changes())
        .extracting(Change::side, Change::from, Change::to, Change::renamed)
        .containsExactly(tuple(Side.HOME, "4-4-2", "5-4-1", List.of(Phase.IN, Phase.OUT)));
    Change change = found.changes().get(0);
    assertThat(change.at().clockMinutes()).isCloseTo(planted.clockMinutes(), within(2.0));
    assertThat(change.at()).isStrictlyBetween(change.earliest(), change.latest());
    assertThat(found.setups(Side.HOME).get(1).formation(Phase.IN)).isEqualTo("3-4-3");
  }

  @Test
  void namesTheTrigger() {
    Moment hour = new Moment(2, 900);
    TeamPlan busy =
        HOME.changing(new Moment(2, 0), TeamPlan.When.ALWAYS, Tactics.of(FOUR_THREE_THREE))
            .changing(hour, TeamPlan.When.ALWAYS, BACK_FIVE)
            .substituting(hour, 9)
            .withDismissal(new Moment(2, 1800));

    assertThat(of(play(busy, 1)).changes())
        .extracting(Change::to, Change::trigger)
        .containsExactly(
            tuple("4-3-3", Trigger.HALF_TIME),
            tuple("5-4-1", Trigger.SUBSTITUTION),
            tuple("5-3-1", Trigger.CARD));
  }

  @Test
  void wingersWhoChangeFlanksAreASwapAndNotANewShape() {
    PlayerId left = HOME_PLAYERS.get(6);
    PlayerId right = HOME_PLAYERS.get(7);
    MatchFormations found =
        withFirstHalf(
            (period, player) -> {
              PlayerId other = player.equals(left) ? right : player.equals(right) ? left : player;
              return spliced(track(period, player), 1800, track(period, other));
            });

    assertThat(found.changes()).isEmpty();
    Spell spell = found.setups(Side.HOME).get(0).spell(Phase.OUT).orElseThrow();
    assertThat(spell.formation()).isEqualTo("4-4-2");
    Swap longest = spell.swaps().get(0);
    assertThat(List.of(longest.first(), longest.second())).containsExactlyInAnyOrder(left, right);
    assertThat(longest.share()).isBetween(0.2, 0.45);
  }

  @Test
  void aPlayerLongOffThePitchLeavesHisSideShort() {
    Track nowhere = new Track.Builder().build(MatchPlan.FULL_HALF_SECONDS);
    MatchFormations found =
        withFirstHalf(
            (period, player) ->
                player.equals(HOME_PLAYERS.get(9))
                    ? spliced(track(period, player), 2100, nowhere)
                    : track(period, player));

    assertThat(found.changes()).extracting(Change::to).containsExactly("4-4-1");
  }

  @Test
  void sixMinutesGiveShapesAndNoChange() {
    Match clip = Simulator.play(MatchPlan.of(HOME, AWAY, 1).withHalfSeconds(360)).match();
    MatchFormations found =
        MatchFormations.of(clip.sheet(), new Tracking(clip.tracking().periods().subList(0, 1)));

    assertThat(found.changes()).isEmpty();
    assertThat(found.spells())
        .extracting(Spell::formation)
        .containsExactly("4-4-2", "4-4-2", "4-3-3", "4-3-3");
  }

  @Test
  void rolesMetresAndPhasesFollowThePlantedShape() {
    Setup setup = of(STEADY).setups(Side.HOME).get(0);
    Metres out = setup.spell(Phase.OUT).orElseThrow().pooled().metres();
    Metres in = setup.spell(Phase.IN).orElseThrow().pooled().metres();

    assertThat(setup.moves())
        .filteredOn(move -> move.player().equals(HOME_PLAYERS.get(0)))
        .singleElement()
        .matches(move -> move.outRole().equals("LB") && move.to().y() > move.from().y());
    assertThat(out.backGap()).isCloseTo(12, within(2.0));
    assertThat(out.frontGap()).isCloseTo(13, within(2.0));
    assertThat(in.width() / out.width()).isCloseTo(1.3, within(0.15));
    assertThat(setup.phases())
        .extracting(PhaseShape::gamePhase)
        .containsExactly(GamePhase.values());
    assertThat(lineHeight(setup, GamePhase.MID_BLOCK))
        .isBetween(lineHeight(setup, GamePhase.LOW_BLOCK), lineHeight(setup, GamePhase.HIGH_BLOCK));
    assertThat(setup.style().ballShare() + of(STEADY).setups(Side.AWAY).get(0).style().ballShare())
        .isCloseTo(1, within(1e-9));
  }

  private static double lineHeight(Setup setup, GamePhase part) {
    return setup.phases().stream()
        .filter(shape -> shape.gamePhase() == part)
        .mapToDouble(shape -> shape.pooled().metres().lineHeight())
        .sum();
  }

  private static SimulatedMatch play(TeamPlan home, double frameRate) {
    return Simulator.play(MatchPlan.of(home, AWAY, 1).withFrameRate(frameRate));
  }

  private static MatchFormations of(SimulatedMatch simulated) {
    return MatchFormations.of(simulated.match().sheet(), simulated.match().tracking());
  }

  /** The steady match's first half alone, with other tracks. */
  private static MatchFormations withFirstHalf(BiFunction<TrackedPeriod, PlayerId, Track> tracks) {
    TrackedPeriod half = STEADY.match().tracking().periods().get(0);
    List<TrackedPlayer> players =
        half.players().stream()
            .map(each -> new TrackedPlayer(each.id(), each.side(), tracks.apply(half, each.id())))
            .toList();
    TrackedPeriod altered =
        new TrackedPeriod(
            half.number(),
            half.clock(),
            half.ball(),
            players,
            half.homeAttacks(),
            half.keepers(),
            half.possessions(),
            half.setPieces());
    return MatchFormations.of(STEADY.match().sheet(), new Tracking(List.of(altered)));
  }

  private static Track track(TrackedPeriod period, PlayerId player) {
    return period.players().stream()
        .filter(each -> each.id().equals(player))
        .findFirst()
        .orElseThrow()
        .track();
  }

  private static Track spliced(Track before, int cut, Track after) {
    Track.Builder track = new Track.Builder();
    for (int frame = 0; frame < before.frames(); frame++) {
      Track source = frame < cut ? before : after;
      track.set(frame, source.x(frame), source.y(frame));
    }
    return track.build(before.frames());
  }
}
