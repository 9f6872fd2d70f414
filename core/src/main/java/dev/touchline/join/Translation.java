package dev.touchline.join;

import dev.touchline.event.Action;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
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
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Restates one feed in its match's ids, sides, clock and pitch. */
final class Translation {
  private final MatchSheet feed;
  private final Pitch pitch;
  private final @Nullable Link link;

  /** Only the ids that change. */
  private final Map<VendorId, VendorId> renamed = new LinkedHashMap<>();

  private Translation(MatchSheet feed, Pitch pitch, @Nullable Link link) {
    this.feed = feed;
    this.pitch = pitch;
    this.link = link;
  }

  /** For a feed that keeps its own sides, clock and pitch. */
  static Translation of(MatchSheet feed, Identities identities) {
    Translation translation = new Translation(feed, feed.pitch(), null);
    if (!identities.isEmpty()) {
      Identities.idsIn(feed).forEach(id -> translation.rename(id, identities.idsOf(id).get(0)));
    }
    return translation;
  }

  /** For events, into the terms of the tracking that they are linked to. */
  static Translation ofEvents(Pair pair, Identities identities) {
    Translation translation = new Translation(pair.events(), pair.tracking().pitch(), pair.link());
    translation.renamed.putAll(of(pair.events(), identities).renamed);
    for (Link.PlayerLink player : pair.link().players()) {
      translation.rename(player.events(), identities.idsOf(player.tracking()).get(0));
    }
    return translation;
  }

  private void rename(VendorId from, VendorId to) {
    if (from.equals(to)) {
      renamed.remove(from);
    } else {
      renamed.put(from, to);
    }
  }

  MatchId feedId() {
    return feed.id();
  }

  /** Differs whenever the translation does; empty when it changes nothing. */
  String signature() {
    return changesNothing()
        ? ""
        : Arrays.asList(
                link,
                renamed.keySet(),
                renamed.values(),
                renamed.values().stream().map(VendorId::vendor).toList())
            .toString();
  }

  MatchSheet sheet() {
    if (changesNothing()) {
      return feed;
    }
    Score score = feed.score();
    return new MatchSheet(
        feed.id(),
        feed.kickOff(),
        feed.competition(),
        team(feed.team(side(Side.HOME))),
        team(feed.team(side(Side.AWAY))),
        score == null ? null : new Score(score.of(side(Side.HOME)), score.of(side(Side.AWAY))),
        pitch,
        feed.periods().stream()
            .map(period -> new Period(period.number(), time(period.number(), period.duration())))
            .toList(),
        feed.incidents().stream().map(this::incident).toList(),
        feed.hasTracking(),
        feed.hasEvents(),
        feed.details());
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
    return link == null && renamed.isEmpty();
  }

  private TeamSheet team(TeamSheet team) {
    Map<PlayerId, Player> squad = new LinkedHashMap<>();
    for (Player player : team.squad()) {
      PlayerId id = id(player.id());
      List<Interval> stints =
          player.onPitch().stream().map(this::stint).filter(stint -> stint.duration() > 0).toList();
      squad.putIfAbsent(
          id,
          new Player(
              id, player.name(), player.shirt(), player.position(), player.starter(), stints));
    }
    TeamId id = (TeamId) renamed.getOrDefault(team.id(), team.id());
    return new TeamSheet(id, team.name(), team.listedFormation(), List.copyOf(squad.values()));
  }

  /** A stint from the kick-off still starts at the kick-off. */
  private Interval stint(Interval stint) {
    double start = stint.start() == 0 ? 0 : time(stint.period(), stint.start());
    return new Interval(stint.period(), start, time(stint.period(), stint.end()));
  }

  private Incident incident(Incident incident) {
    Moment at = incident.at();
    return new Incident(
        incident.kind(),
        at.seconds() == 0 ? at : new Moment(at.period(), time(at.period(), at.seconds())),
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
            .map(player -> new TrackedPlayer(id(player.id()), player.side(), player.track()))
            .toList(),
        period.homeAttacks(),
        period.keepers().stream()
            .map(stint -> new KeeperStint(stint.side(), id(stint.player()), stint.interval()))
            .toList(),
        period.possessions(),
        period.setPieces());
  }

  private double time(int period, double seconds) {
    return link == null ? seconds : Math.max(0, seconds + link.offset(period));
  }

  private Side side(Side side) {
    return link == null ? side : link.across(side);
  }

  private PlayerId id(PlayerId player) {
    return (PlayerId) renamed.getOrDefault(player, player);
  }

  private @Nullable PlayerId idOrNobody(@Nullable PlayerId player) {
    return player == null ? null : id(player);
  }
}
