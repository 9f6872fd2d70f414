package dev.touchline.formation.play;

import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.KeeperStint;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Works out who a side had outfield when, from the team sheet, the keepers and the frames. */
final class TrackedPersonnel {
  /** Unseen for this long while the rest are in view, a player is off the pitch, not off camera. */
  private static final double ABSENCE_SECONDS = 120;

  /** Of a side's eleven, keeper included, this many in view on average is the whole pitch. */
  private static final double WHOLE_PITCH_PLAYERS = 9;

  private record Presence(TrackedPlayer player, List<Interval> onPitch, List<Interval> absences) {
    boolean at(Moment moment) {
      return onPitch.stream().anyMatch(stint -> stint.contains(moment))
          && absences.stream().noneMatch(absence -> absence.contains(moment));
    }
  }

  private final TrackedPeriod period;
  private final List<TrackedPlayer> players;
  private final int[] sampled;

  /** Looks at the sampled frames only. */
  TrackedPersonnel(TrackedPeriod period, Side side, int[] sampled) {
    this.period = period;
    this.players = period.playersOf(side);
    this.sampled = sampled;
  }

  /** The line-ups in order. Together they cover the period. */
  List<Personnel> find(TeamSheet team, double duration) {
    List<Presence> presences =
        players.stream().map(player -> presence(player, team, duration)).toList();
    List<Personnel> lineups = new ArrayList<>();
    double start = 0;
    for (double end : cuts(presences, duration)) {
      List<PlayerId> outfield = outfield(presences, new Interval(period.number(), start, end));
      if (!lineups.isEmpty() && lineups.get(lineups.size() - 1).players().equals(outfield)) {
        start = lineups.remove(lineups.size() - 1).interval().start();
      }
      lineups.add(new Personnel(new Interval(period.number(), start, end), outfield));
      start = end;
    }
    return lineups;
  }

  private Presence presence(TrackedPlayer player, TeamSheet team, double duration) {
    List<Interval> listed =
        team.find(player.id()).map(Player::onPitch).orElse(List.of()).stream()
            .filter(stint -> stint.period() == period.number())
            .toList();
    return new Presence(player, listed, absences(player.track(), duration));
  }

  private List<Interval> absences(Track track, double duration) {
    FrameClock clock = period.clock();
    List<Interval> absences = new ArrayList<>();
    int firstUnseen = 0;
    for (int index = 0; index <= sampled.length; index++) {
      if (index < sampled.length && !track.seenAt(sampled[index])) {
        continue;
      }
      if (firstUnseen < index) {
        double start = clock.seconds(sampled[firstUnseen]);
        if (clock.seconds(sampled[index - 1]) - start >= ABSENCE_SECONDS
            && meanInView(firstUnseen, index) >= WHOLE_PITCH_PLAYERS) {
          double end = index < sampled.length ? clock.seconds(sampled[index]) : duration;
          absences.add(new Interval(period.number(), start, end));
        }
      }
      firstUnseen = index + 1;
    }
    return absences;
  }

  private double meanInView(int from, int until) {
    int seen = 0;
    for (TrackedPlayer player : players) {
      for (int index = from; index < until; index++) {
        seen += player.track().seenAt(sampled[index]) ? 1 : 0;
      }
    }
    return seen / (double) (until - from);
  }

  private Set<Double> cuts(List<Presence> presences, double duration) {
    List<Interval> intervals = new ArrayList<>();
    period.keepers().stream().map(KeeperStint::interval).forEach(intervals::add);
    for (Presence presence : presences) {
      intervals.addAll(presence.onPitch());
      intervals.addAll(presence.absences());
    }
    Set<Double> cuts = new TreeSet<>(List.of(duration));
    intervals.forEach(interval -> cuts.addAll(List.of(interval.start(), interval.end())));
    cuts.removeIf(cut -> cut <= 0 || cut > duration);
    return cuts;
  }

  /** Where a sheet has too many on at once, as around a substitution, the most seen count. */
  private List<PlayerId> outfield(List<Presence> presences, Interval interval) {
    Moment middle = interval.middle();
    return presences.stream()
        .filter(presence -> presence.at(middle))
        .map(Presence::player)
        .filter(player -> !period.keepsGoal(player.id(), middle.seconds()))
        .map(player -> new Sighting(player.id(), framesSeen(player.track(), interval)))
        .sorted(Comparator.comparingLong(Sighting::frames).reversed())
        .limit(Shape.FULL_SIDE)
        .map(Sighting::player)
        .sorted()
        .toList();
  }

  private record Sighting(PlayerId player, long frames) {}

  private long framesSeen(Track track, Interval interval) {
    int first = period.clock().firstFrom(interval.start());
    int end = period.clock().firstFrom(interval.end());
    return Arrays.stream(sampled)
        .filter(frame -> frame >= first && frame < end && track.seenAt(frame))
        .count();
  }
}
