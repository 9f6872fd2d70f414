package dev.touchline.join;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.feed.Match;
import dev.touchline.feed.MatchListing;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.simulation.League;
import dev.touchline.simulation.SecondVendor;
import dev.touchline.simulation.Simulator;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LinkerTest {
  private static final Match PLAYED =
      Simulator.play(new League(1, 10, 900, 5).fixtures().get(0)).match();
  private static final Match EVENTS = new SecondVendor(31.4, 2.5).eventsOf(PLAYED);
  private static final MatchSheet TRACKING =
      retold(PLAYED.sheet(), PLAYED.sheet().home(), PLAYED.sheet().away(), true);

  /** Without date, score or incidents. */
  private static MatchSheet retold(
      MatchSheet sheet, TeamSheet home, TeamSheet away, boolean tracking) {
    return new MatchSheet(
        sheet.id(),
        null,
        "",
        home,
        away,
        null,
        sheet.pitch(),
        sheet.periods(),
        List.of(),
        tracking,
        !tracking,
        MatchDetails.NONE);
  }

  private static TeamSheet withoutShirts(TeamSheet team) {
    List<Player> squad =
        team.squad().stream()
            .map(
                player ->
                    new Player(
                        player.id(),
                        "Unnamed",
                        null,
                        player.position(),
                        player.starter(),
                        player.onPitch()))
            .toList();
    return new TeamSheet(team.id(), "Unnamed", null, squad);
  }

  private static Link link(MatchSheet events, List<Action> actions, IdMapping mapping) {
    var candidates = new Candidates(List.of(TRACKING), List.of(events), mapping).of(TRACKING);
    return new Linker(TRACKING, PLAYED.tracking(), mapping)
        .links(candidates, sheet -> actions)
        .get(0);
  }

  /** As a person logs it: a few metres and a fraction of a second out, with the sides swapped. */
  private static Action roughly(Action action, Random random) {
    return new Action(
        action.period(),
        action.seconds() + 0.3 * random.nextGaussian(),
        action.side().opponent(),
        action.player(),
        action.type(),
        action.result(),
        action.restart(),
        action.x() + 2 * (float) random.nextGaussian(),
        action.y() + 2 * (float) random.nextGaussian(),
        action.endX(),
        action.endY(),
        action.recipient(),
        action.expectedGoals(),
        Qualifiers.NONE);
  }

  @Test
  void theBallAloneSettlesMatchSidesClocksAndPlayersOfARoughFeed() {
    Random random = new Random(2);
    MatchSheet events =
        retold(
            EVENTS.sheet(),
            withoutShirts(EVENTS.sheet().away()),
            withoutShirts(EVENTS.sheet().home()),
            false);
    List<Action> actions =
        EVENTS.actions().stream()
            .map(action -> roughly(action, random))
            .sorted(Comparator.comparing(Action::at))
            .toList();
    Link link = link(events, actions, IdMapping.NONE);

    assertThat(link.swapped()).isTrue();
    assertThat(link.clocks().get(0).offset()).isCloseTo(-31.4, within(0.3));
    assertThat(link.clocks().get(1).offset()).isCloseTo(-2.5, within(0.3));
    assertThat(link.players())
        .hasSizeGreaterThanOrEqualTo(22)
        .allMatch(player -> player.basis() == Link.Basis.BALL)
        .allMatch(
            player ->
                Integer.parseInt(player.events().id()) % 10_000
                    == Integer.parseInt(player.tracking().id()));

    JoinedMatch joined =
        Joins.of(
                List.of(events, TRACKING),
                List.of(link),
                List.of(),
                IdMapping.NONE,
                FeedChoices.NONE)
            .matches()
            .get(0);
    assertThat(joined.actions(actions).get(0).side()).isEqualTo(PLAYED.actions().get(0).side());
    assertThat(joined.notes())
        .anyMatch(note -> note.detail().startsWith("Players linked by where the ball is"));
  }

  @Test
  void theMappingOverrulesShirts() {
    PlayerId tracked = TRACKING.home().squad().get(3).id();
    PlayerId logged = EVENTS.sheet().home().squad().get(4).id();
    var mapping =
        new IdMapping(
            List.of(
                new IdMapping.Entry(
                    IdMapping.Kind.PLAYER, tracked.id(), logged.vendor() + ":" + logged.id())));

    assertThat(link(EVENTS.sheet(), EVENTS.actions(), mapping).players())
        .filteredOn(player -> player.tracking().equals(tracked) || player.events().equals(logged))
        .containsExactly(new Link.PlayerLink(tracked, logged, Link.Basis.MAPPING));
  }

  @Test
  void trackingWithoutARosterTakesTheEventsIdsAndNames() {
    MatchListing listing = new MatchListing("cameras", "77");
    PlayerId seven = listing.player(Side.HOME, "", "", 7, Position.UNKNOWN, true);
    MatchSheet anonymous =
        retold(listing.sheet(), listing.sheet().home(), listing.sheet().away(), true);
    Player named = EVENTS.sheet().home().squad().get(6);
    Link link =
        new Link(
            anonymous.id(),
            EVENTS.sheet().id(),
            Link.Basis.BALL,
            false,
            List.of(),
            List.of(new Link.PlayerLink(seven, named.id(), Link.Basis.SHIRT)),
            0,
            0);

    TeamSheet home =
        Joins.of(
                List.of(anonymous, EVENTS.sheet()),
                List.of(link),
                List.of(),
                IdMapping.NONE,
                FeedChoices.NONE)
            .matches()
            .get(0)
            .sheet()
            .home();
    assertThat(home.id()).isEqualTo(EVENTS.sheet().home().id());
    assertThat(home.name()).isEqualTo(EVENTS.sheet().home().name());
    assertThat(home.squad())
        .hasSameSizeAs(EVENTS.sheet().home().squad())
        .first()
        .extracting(Player::id, Player::name)
        .containsExactly(named.id(), named.name());
  }
}
