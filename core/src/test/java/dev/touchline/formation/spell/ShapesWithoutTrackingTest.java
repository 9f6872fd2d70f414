package dev.touchline.formation.spell;

import static dev.touchline.simulation.PlantedShape.FOUR_FOUR_TWO;
import static dev.touchline.simulation.PlantedShape.FOUR_THREE_THREE;
import static dev.touchline.simulation.PlantedShape.THREE_FIVE_TWO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.formation.action.ActionProfile;
import dev.touchline.formation.action.RoleLearning;
import dev.touchline.formation.action.RoleModel;
import dev.touchline.formation.action.SideActions;
import dev.touchline.formation.change.Trigger;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.formation.position.RoleNetwork;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.SimulatedMatch;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ShapesWithoutTrackingTest {
  private static final RoleModel ROLES = learnt();
  private static final Moment HALF_TIME = new Moment(2, 0);
  private static final TeamPlan HOME =
      TeamPlan.of(1, "Northfield", Tactics.of(FOUR_FOUR_TWO))
          .changing(HALF_TIME, TeamPlan.When.ALWAYS, Tactics.of(THREE_FIVE_TWO))
          .substituting(new Moment(2, 1200), 0);
  private static final TeamPlan AWAY = TeamPlan.of(2, "Eastmere", Tactics.of(FOUR_THREE_THREE));
  private static final SimulatedMatch PLAYED =
      Simulator.play(MatchPlan.of(HOME, AWAY, 3).withFrameRate(0.3));
  private static final MatchSheet SHEET = PLAYED.match().sheet();
  private static final List<Action> ACTIONS = PLAYED.match().actions();
  private static final MatchFormations FOUND = MatchFormations.fromActions(SHEET, ACTIONS, ROLES);

  @Test
  void actionsShowThePlantedShapesAndTheChange() {
    assertThat(FOUND.spells())
        .filteredOn(spell -> spell.phase() == Phase.BOTH)
        .extracting(Spell::side, Spell::formation)
        .containsExactly(
            tuple(Side.HOME, "4-4-2"), tuple(Side.HOME, "3-5-2"), tuple(Side.AWAY, "4-3-3"));
    assertThat(FOUND.changes())
        .extracting(Change::at, Change::trigger)
        .containsExactly(tuple(HALF_TIME, Trigger.HALF_TIME));
  }

  @Test
  void actionsAloneIgnoreWhatTheFeedDeclares() {
    TeamSheet home = SHEET.home();
    List<Player> allKeepers =
        home.squad().stream().map(player -> player.withPosition(Position.GOALKEEPER)).toList();
    MatchSheet misleading =
        SHEET.withTeams(new TeamSheet(home.id(), home.name(), "5-4-1", allKeepers), SHEET.away());

    assertThat(MatchFormations.fromActions(misleading, ACTIONS, ROLES)).isEqualTo(FOUND);
  }

  @Test
  void aKeeperWhoseActionsHaveNoPlaceIsKnownBySavesAndGoalKicks() {
    PlayerId keeper = new SideActions(SHEET, Side.HOME, ACTIONS).keepers().get(0).players().get(0);
    List<Action> unplaced =
        ACTIONS.stream()
            .map(one -> keeper.equals(one.player()) ? one.scaled(Float.NaN, 1) : one)
            .toList();

    assertThat(SHEET.home().find(keeper).map(Player::position)).contains(Position.GOALKEEPER);
    assertThat(new SideActions(SHEET, Side.HOME, unplaced).keepers())
        .allMatch(one -> one.players().equals(List.of(keeper)));
  }

  @Test
  void aFewActionsGiveNoName() {
    MatchFormations found = MatchFormations.fromActions(SHEET, ACTIONS.subList(0, 30), ROLES);

    assertThat(found.spells()).extracting(Spell::formation).containsOnly(Naming.UNKNOWN);
    assertThat(found.changes()).isEmpty();
  }

  @Test
  void everyMinuteHasOnePositionWhateverTheSource() {
    PlayerId leftBack = PLAYED.spellAt(Side.HOME, new Moment(1, 0)).players().get(0);
    for (MatchFormations found :
        List.of(
            FOUND,
            MatchFormations.declared(declaring(), ACTIONS, ROLES),
            MatchFormations.of(SHEET, PLAYED.match().tracking()))) {
      MatchPositions positions = found.positions(SHEET);

      for (Player player : SHEET.home().squad()) {
        assertThat(
                positions.minutes(player.id()).values().stream()
                    .mapToDouble(Double::doubleValue)
                    .sum())
            .isCloseTo(player.minutes(), within(1e-6));
      }
      assertThat(positions.minutes(leftBack))
          .containsOnlyKeys(Position.LEFT_BACK, Position.LEFT_WING_BACK);
    }
  }

  @Test
  void declaredPositionsAreThoseOfTheDeclaredSpells() {
    assertThat(MatchFormations.declaredPositions(declaring(), ACTIONS, ROLES))
        .isEqualTo(MatchFormations.declared(declaring(), ACTIONS, ROLES).positions(SHEET));
  }

  @Test
  void aDeclarationThatRepeatsTheLastIsNoChange() {
    assertThat(MatchFormations.declared(declaring(), List.of(), ROLES).changes(Side.HOME))
        .extracting(Change::at, Change::from, Change::to, Change::phase, Change::probability)
        .containsExactly(tuple(HALF_TIME, "4-4-2", "3-5-2", Phase.BOTH, 1.0));
  }

  @Test
  void aNetworkHasEachRoleOnceAndOnlyThePassesOfItsShape() {
    MatchPositions home = FOUND.positions(SHEET).of(Side.HOME);
    long firstHalf =
        ACTIONS.stream()
            .filter(
                pass ->
                    pass.period() == 1
                        && pass.side() == Side.HOME
                        && pass.isCompletedPass()
                        && pass.restart() == Action.Restart.NONE)
            .count();

    RoleNetwork network =
        RoleNetwork.of("4-4-2", List.of(new RoleNetwork.Played(home, ACTIONS))).orElseThrow();

    assertThat(network.nodes())
        .extracting(RoleNetwork.Node::role)
        .contains("GK", "LB", "LCB", "RCB", "RB")
        .doesNotHaveDuplicates();
    assertThat(network.nodes()).extracting(RoleNetwork.Node::player).doesNotHaveDuplicates();
    assertThat(network.links().stream().mapToLong(RoleNetwork.Link::passes).sum())
        .isEqualTo(firstHalf);
    assertThat(network.minutes()).isCloseTo(45, within(1e-6));
  }

  @Test
  void aFullBackWhoStaysInMakesABuildUpOfThree() {
    Formation formation = Formation.parse("4-3-3");

    assertThat(BuildUp.of(formation, touches(new Point(-6, -25)))).isEmpty();
    assertThat(BuildUp.of(formation, touches(new Point(-18, -17))).map(Naming::formation))
        .contains("3-2-5");
  }

  /** From one match of each planted shape with ten outfield players, with no name given. */
  private static RoleModel learnt() {
    List<ActionProfile> sides = new ArrayList<>();
    for (PlantedShape shape : PlantedShape.values()) {
      if (shape.roles(true).size() == Shape.FULL_SIDE) {
        MatchPlan plan =
            MatchPlan.of(
                TeamPlan.of(1, "Home", Tactics.of(shape)),
                TeamPlan.of(2, "Away", Tactics.of(shape)),
                7);
        Match match = Simulator.play(plan.withFrameRate(0.3)).match();
        sides.addAll(RoleLearning.profiles(match.sheet(), match.actions()));
      }
    }
    return RoleLearning.fit(Collections.nCopies(8, sides).stream().flatMap(List::stream).toList());
  }

  /** Sixty for each role of a 4-3-3, with the right back at some place. */
  private static List<Scatter> touches(Point rightBack) {
    double[] x = {-4, -20, -20, rightBack.x(), 9, -6, 9, 14, 16, 14};
    double[] y = {25, 12, -8, rightBack.y(), 10, 0, -10, 24, 0, -24};
    Random random = new Random(1);
    List<Scatter> roles = Stream.generate(Scatter::new).limit(x.length).toList();
    for (int touch = 0; touch < 60 * x.length; touch++) {
      int role = touch % x.length;
      roles.get(role).add(x[role] + 8 * random.nextGaussian(), y[role] + 5 * random.nextGaussian());
    }
    return roles;
  }

  private static MatchSheet declaring() {
    TeamSheet home = SHEET.home();
    List<TeamSheet.Declaration> declared =
        List.of(
            new TeamSheet.Declaration(new Moment(1, 0), "442"),
            new TeamSheet.Declaration(new Moment(1, 600), "4-4-2"),
            new TeamSheet.Declaration(HALF_TIME, "3-5-2"));
    return SHEET.withTeams(
        new TeamSheet(home.id(), home.name(), null, home.squad(), null, declared), SHEET.away());
  }
}
