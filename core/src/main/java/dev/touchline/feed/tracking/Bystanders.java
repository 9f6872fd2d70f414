package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Takes out of the frames the people who are tracked but not playing: substitutes who warm up,
 * players on their way to the bench, and misread shirts.
 */
final class Bystanders {
  /** Seconds over which it is decided who is playing. */
  private static final double BLOCK = 10;

  /** Seconds either side of a block that count too, so that a throw-in is not a warm-up. */
  private static final double CONTEXT = 30;

  /** The share of sightings beyond the lines at which a substitute is not in the game. */
  private static final double MOSTLY_OUTSIDE = 0.9;

  private final MatchSheet listed;
  private final FeedNotes notes;

  /** For each player in the game, how many blocks ago that began. It carries over the breaks. */
  private final Map<PlayerId, Integer> blocksPlayed = new HashMap<>();

  private record Sighting(TrackedPlayer player, double outside, boolean expected, int blocks) {
    static final Comparator<Sighting> PLAYING_FIRST =
        Comparator.comparing((Sighting seen) -> seen.outside >= MOSTLY_OUTSIDE)
            .thenComparing(seen -> !seen.expected)
            .thenComparing(seen -> seen.outside > 0.5)
            .thenComparingInt(seen -> -seen.blocks)
            .thenComparingDouble(Sighting::outside);
  }

  Bystanders(MatchSheet listed, FeedNotes notes) {
    this.listed = listed;
    this.notes = notes;
  }

  /** Takes the periods in order. */
  Footage removeFrom(Footage footage) {
    Map<PlayerId, BitSet> dropped = new HashMap<>();
    int from = 0;
    while (from < footage.frames()) {
      int until = footage.clock.firstFrom(footage.clock.seconds(from) + BLOCK);
      for (Side side : Side.values()) {
        for (PlayerId person : bystanders(footage, side, from, until)) {
          dropped.computeIfAbsent(person, id -> new BitSet()).set(from, until);
        }
      }
      from = until;
    }
    if (dropped.isEmpty()) {
      return footage;
    }
    List<TrackedPlayer> players = new ArrayList<>();
    for (TrackedPlayer player : footage.players) {
      BitSet frames = dropped.get(player.id());
      Track track = frames == null ? player.track() : player.track().without(frames);
      int left = track.sightings();
      notes.count(
          Note.Kind.DROPPED,
          "players",
          "Positions of people who were not playing, such as substitutes warming up",
          player.track().sightings() - left);
      if (left > 0) {
        players.add(new TrackedPlayer(player.id(), player.side(), track));
      }
    }
    return footage.with(footage.ball, players);
  }

  private List<PlayerId> bystanders(Footage footage, Side side, int from, int until) {
    Moment now = new Moment(footage.number, footage.clock.seconds(from));
    int earlier = footage.clock.firstFrom(now.seconds() - CONTEXT);
    int later = footage.clock.firstFrom(now.seconds() + BLOCK + CONTEXT);
    List<Sighting> seen = new ArrayList<>();
    for (TrackedPlayer player : footage.players) {
      if (player.side() == side && IntStream.range(from, until).anyMatch(player.track()::seenAt)) {
        double outside = shareOutside(player.track(), earlier, later);
        int blocks = blocksPlayed.getOrDefault(player.id(), 0);
        seen.add(new Sighting(player, outside, isListedAsPlaying(player, now), blocks));
      }
    }
    seen.sort(Sighting.PLAYING_FIRST);
    int most = 0;
    for (int frame = from; frame < until; frame++) {
      most = Math.max(most, footage.playersSeen(side, frame));
    }
    int playing = seen.size() - Math.max(0, most - TeamSheet.FULL_SIDE);
    boolean listsStarters = !listed.team(side).starters().isEmpty();
    List<PlayerId> bystanders = new ArrayList<>();
    for (int rank = 0; rank < seen.size(); rank++) {
      Sighting one = seen.get(rank);
      boolean warmsUp =
          listsStarters
              && !one.expected
              && one.blocks == 0
              && one.outside >= MOSTLY_OUTSIDE
              && staysOutside(footage, one.player.track());
      if (rank >= playing || warmsUp) {
        bystanders.add(one.player.id());
        blocksPlayed.remove(one.player.id());
      } else {
        blocksPlayed.merge(one.player.id(), 1, Integer::sum);
      }
    }
    return bystanders;
  }

  /** Unlike a substitute who has just come on and takes a throw-in. */
  private boolean staysOutside(Footage footage, Track track) {
    return track.sightings() * footage.step > 3 * BLOCK
        && shareOutside(track, 0, track.frames()) >= MOSTLY_OUTSIDE;
  }

  private double shareOutside(Track track, int from, int until) {
    int seen = 0;
    int outside = 0;
    // A few sightings are enough; where there is none, the next frame is tried.
    int stride = 1 + (until - from) / 30;
    for (int frame = from; frame < until; frame += track.seenAt(frame) ? stride : 1) {
      if (track.seenAt(frame)) {
        seen++;
        boolean beyond =
            2 * Math.abs(track.x(frame)) > listed.pitch().length()
                || 2 * Math.abs(track.y(frame)) > listed.pitch().width();
        outside += beyond ? 1 : 0;
      }
    }
    return (double) outside / Math.max(1, seen);
  }

  private boolean isListedAsPlaying(TrackedPlayer tracked, Moment now) {
    Player player = listed.team(tracked.side()).find(tracked.id()).orElse(null);
    if (player == null) {
      return false;
    }
    if (!player.onPitch().isEmpty()) {
      return player.onPitch().stream().anyMatch(stint -> stint.contains(now));
    }
    boolean playing = player.starter();
    for (Incident incident : listed.incidents()) {
      if (!now.isBefore(incident.at()) && incident.changesTheSide()) {
        playing &= !player.id().equals(incident.player());
        playing |= player.id().equals(incident.replacement());
      }
    }
    return playing;
  }
}
