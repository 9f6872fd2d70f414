package dev.touchline.join;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.join.FeedGroup.LinkedFeeds;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.LazyList;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import dev.touchline.tracking.KeeperStint;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Restates one feed in its match's ids, sides, clock and pitch. Squads are read only on demand. */
public final class Translation {
  private final MatchSheet feed;
  private final UnaryOperator<VendorId> ids;
  private final boolean swapped;
  private final List<Link.Clock> clocks;
  private final Pitch pitch;

  private Translation(
      MatchSheet feed,
      UnaryOperator<VendorId> ids,
      boolean swapped,
      List<Link.Clock> clocks,
      Pitch pitch) {
    this.feed = feed;
    this.ids = ids;
    this.swapped = swapped;
    this.clocks = clocks;
    this.pitch = pitch;
  }

  /**
   * A feed under other ids, the match's own among them.
   *
   * @param swapped whether home and away are exchanged too
   */
  public static Match renamed(Match feed, UnaryOperator<VendorId> ids, boolean swapped) {
    Translation translation =
        new Translation(feed.sheet(), ids, swapped, List.of(), feed.sheet().pitch());
    return new Match(
        translation.sheet(),
        translation.tracking(feed.tracking()),
        translation.actions(feed.actions()),
        feed.notes());
  }

  /** For a feed that keeps its own clock and pitch. */
  static Translation of(MatchSheet feed, Identities identities, boolean swapped) {
    return new Translation(feed, identities::inUse, swapped, List.of(), feed.pitch());
  }

  /** For events, into the terms of the tracking that they are linked to. */
  static Translation ofEvents(LinkedFeeds pair, Identities identities) {
    Link link = pair.link();
    Map<VendorId, VendorId> tracked = new HashMap<>();
    link.players().forEach(player -> tracked.put(player.events(), player.tracking()));
    return new Translation(
        pair.events(),
        id -> identities.inUse(tracked.getOrDefault(id, id)),
        link.swapped(),
        link.clocks(),
        pair.tracking().pitch());
  }

  MatchSheet feed() {
    return feed;
  }

  /** Differs whenever the translation does; empty when it changes nothing. */
  String signature() {
    return changesNothing()
        ? ""
        : List.of(
                swapped,
                clocks,
                pitch,
                Identities.idsIn(feed).map(ids).map(VendorId::qualified).toList())
            .toString();
  }

  MatchSheet sheet() {
    MatchDetails details = feed.details();
    return new MatchSheet(
        (MatchId) ids.apply(feed.id()),
        feed.kickOff(),
        feed.competition(),
        team(feed.team(side(Side.HOME))),
        team(feed.team(side(Side.AWAY))),
        score(feed.score()),
        pitch,
        each(
            feed.periods(),
            period -> new Period(period.number(), time(period.number(), period.duration()))),
        each(feed.incidents(), this::incident),
        feed.hasTracking(),
        feed.hasEvents(),
        details
            .withShootOut(score(details.shootOut()))
            .withUntimed(
                each(
                    details.untimed(),
                    one ->
                        new MatchDetails.Untimed(one.kind(), side(one.side()), id(one.player())))));
  }

  List<Action> actions(List<Action> actions) {
    return changesNothing() ? actions : actions.stream().map(this::action).toList();
  }

  Tracking tracking(Tracking tracking) {
    return changesNothing()
        ? tracking
        : new Tracking(tracking.periods().stream().map(this::period).toList());
  }

  private boolean changesNothing() {
    return !swapped
        && clocks.isEmpty()
        && pitch.equals(feed.pitch())
        && Identities.idsIn(feed).allMatch(id -> ids.apply(id).equals(id));
  }

  private static <T> List<T> each(List<T> stored, UnaryOperator<T> translate) {
    return new LazyList<>(() -> stored.stream().map(translate).toList());
  }

  private TeamSheet team(TeamSheet team) {
    return new TeamSheet(
        (TeamId) ids.apply(team.id()),
        team.name(),
        team.listedFormation(),
        new LazyList<>(() -> squad(team)),
        team.coach(),
        each(team.formations(), one -> new TeamSheet.Declaration(at(one.from()), one.formation())));
  }

  private List<Player> squad(TeamSheet team) {
    Map<PlayerId, Player> squad = new LinkedHashMap<>();
    for (Player player : team.squad()) {
      squad.putIfAbsent(
          id(player.id()),
          new Player(
              id(player.id()),
              player.name(),
              player.shirt(),
              player.position(),
              player.starter(),
              player.onPitch().stream().map(this::stint).filter(one -> one.duration() > 0).toList(),
              player.biography(),
              player.positions().stream()
                  .map(one -> new Player.Placement(at(one.from()), one.position()))
                  .toList()));
    }
    return List.copyOf(squad.values());
  }

  private Interval stint(Interval stint) {
    return new Interval(
        stint.period(), at(stint.from()).seconds(), time(stint.period(), stint.end()));
  }

  private Incident incident(Incident incident) {
    return new Incident(
        incident.kind(),
        at(incident.at()),
        side(incident.side()),
        idOrNobody(incident.player()),
        idOrNobody(incident.replacement()));
  }

  private Action action(Action action) {
    float along = (float) (pitch.length() / feed.pitch().length());
    float across = (float) (pitch.width() / feed.pitch().width());
    return action
        .withSeconds(time(action.period(), action.seconds()))
        .withSide(side(action.side()))
        .withPlayers(idOrNobody(action.player()), idOrNobody(action.recipient()))
        .scaled(along, across);
  }

  private TrackedPeriod period(TrackedPeriod period) {
    return new TrackedPeriod(
        period.number(),
        period.clock(),
        period.ball(),
        period.players().stream()
            .map(player -> new TrackedPlayer(id(player.id()), side(player.side()), player.track()))
            .toList(),
        period.attackOf(side(Side.HOME)),
        period.keepers().stream()
            .map(stint -> new KeeperStint(side(stint.side()), id(stint.player()), stint.interval()))
            .toList(),
        period.possessions().stream()
            .map(spell -> new Possession(side(spell.side()), spell.interval()))
            .toList(),
        period.setPieces());
  }

  /** What holds from the kick-off still does. */
  private Moment at(Moment moment) {
    return moment.seconds() == 0
        ? moment
        : new Moment(moment.period(), time(moment.period(), moment.seconds()));
  }

  private double time(int period, double seconds) {
    for (Link.Clock clock : clocks) {
      if (clock.period() == period) {
        return Math.max(0, seconds + clock.offset());
      }
    }
    return seconds;
  }

  private @Nullable Score score(@Nullable Score score) {
    return score == null ? null : new Score(score.of(side(Side.HOME)), score.of(side(Side.AWAY)));
  }

  private Side side(Side side) {
    return Link.across(side, swapped);
  }

  private PlayerId id(PlayerId player) {
    return (PlayerId) ids.apply(player);
  }

  private @Nullable PlayerId idOrNobody(@Nullable PlayerId player) {
    return player == null ? null : id(player);
  }
}
