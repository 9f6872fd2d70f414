package dev.touchline.simulation;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import dev.touchline.tracking.Tracking;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A vendor of events with ids and a clock of its own, so that its feed of a simulated match has to
 * be joined to the tracking.
 *
 * @param firstHalfAhead seconds by which its clock is ahead in the first half; not negative
 * @param secondHalfAhead likewise
 */
public record SecondVendor(double firstHalfAhead, double secondHalfAhead) {
  private static final int FIRST_ID = 70_000;

  /** The match without its tracking, as this vendor would deliver it. */
  public Match eventsOf(Match match) {
    MatchSheet sheet = match.sheet();
    MatchSheet retold =
        new MatchSheet(
            new MatchId(MatchPlan.VENDOR, renumbered(sheet.id())),
            sheet.kickOff(),
            sheet.competition(),
            retold(sheet.home()),
            retold(sheet.away()),
            sheet.score(),
            sheet.pitch(),
            sheet.periods().stream().map(this::retold).toList(),
            sheet.incidents().stream().map(this::retold).toList(),
            false,
            true,
            sheet.details());
    return new Match(
        retold, Tracking.NONE, match.actions().stream().map(this::retold).toList(), List.of());
  }

  private TeamSheet retold(TeamSheet team) {
    return new TeamSheet(
        new TeamId(MatchPlan.VENDOR, renumbered(team.id())),
        team.name(),
        team.listedFormation(),
        team.squad().stream().map(this::retold).toList());
  }

  private Player retold(Player player) {
    return new Player(
        new PlayerId(MatchPlan.VENDOR, renumbered(player.id())),
        player.name(),
        player.shirt(),
        player.position(),
        player.starter(),
        player.onPitch().stream().map(this::retold).toList());
  }

  private Interval retold(Interval stint) {
    double start = stint.start() == 0 ? 0 : onItsClock(stint.period(), stint.start());
    return new Interval(stint.period(), start, onItsClock(stint.period(), stint.end()));
  }

  private Period retold(Period period) {
    return new Period(period.number(), onItsClock(period.number(), period.duration()));
  }

  private Incident retold(Incident incident) {
    int period = incident.at().period();
    return new Incident(
        incident.kind(),
        new Moment(period, onItsClock(period, incident.at().seconds())),
        incident.side(),
        itsId(incident.player()),
        itsId(incident.replacement()));
  }

  private Action retold(Action action) {
    return action
        .withSeconds(onItsClock(action.period(), action.seconds()))
        .withPlayers(itsId(action.player()), itsId(action.recipient()));
  }

  private double onItsClock(int period, double seconds) {
    return seconds + (period == 1 ? firstHalfAhead : secondHalfAhead);
  }

  private static @Nullable PlayerId itsId(@Nullable PlayerId player) {
    return player == null ? null : new PlayerId(MatchPlan.VENDOR, renumbered(player));
  }

  private static String renumbered(VendorId id) {
    return Integer.toString(FIRST_ID + Integer.parseInt(id.id()));
  }
}
