package dev.touchline.formation.accuracy;

import dev.touchline.formation.play.Play;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.numeric.Assignment;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A match of two short periods for one side, made by laying real possessions end to end. */
final class SplicedMatch {
  /** Seconds for which the ball is dead between them. */
  private static final double GAP = 6;

  private static final List<PlayerId> PLAYERS =
      IntStream.range(0, Shape.FULL_SIDE)
          .mapToObj(slot -> new PlayerId("planted", Integer.toString(slot)))
          .toList();

  /** A possession's frames in some half. */
  record Piece(FirstHalf half, List<Integer> frames) {
    Play play() {
      return half.frames().play(frames.get(0));
    }

    double seconds() {
      return play().interval().duration() + GAP;
    }
  }

  private SplicedMatch() {}

  static List<Piece> pieces(FirstHalf half) {
    return half.possessions().stream().map(frames -> new Piece(half, frames)).toList();
  }

  static double seconds(List<Piece> pieces) {
    return pieces.stream().mapToDouble(Piece::seconds).sum();
  }

  /** The changes found. Each player continues as the one who stands nearest in the next half. */
  static List<Change> changes(List<Piece> first, List<Piece> second) {
    FirstHalf base = first.get(0).half();
    IdentityHashMap<FirstHalf, int[]> slots = new IdentityHashMap<>();
    Function<FirstHalf, int[]> slotsOf =
        half ->
            slots.computeIfAbsent(
                half,
                other ->
                    base.outline().partnersIn(other.outline(), new Assignment(Shape.FULL_SIDE)));
    List<Period> periods = List.of(new Period(1, seconds(first)), new Period(2, seconds(second)));
    List<Interval> whole = periods.stream().map(Period::whole).toList();
    MatchSheet real = base.sheet();
    TeamSheet team =
        real.home()
            .withSquad(
                PLAYERS.stream()
                    .map(id -> new Player(id, id.id(), null, Position.UNKNOWN, true, whole))
                    .toList());
    MatchSheet sheet =
        new MatchSheet(
            real.id(),
            null,
            "",
            team,
            real.away().withSquad(List.of()),
            null,
            real.pitch(),
            periods,
            List.of(),
            true,
            false,
            MatchDetails.NONE);
    Tracking tracking =
        new Tracking(List.of(period(1, first, slotsOf), period(2, second, slotsOf)));
    return MatchFormations.of(sheet, tracking).changes(Side.HOME);
  }

  private static TrackedPeriod period(
      int number, List<Piece> pieces, Function<FirstHalf, int[]> slotsOf) {
    List<Track.Builder> tracks =
        Stream.generate(Track.Builder::new).limit(Shape.FULL_SIDE).toList();
    Track.Builder ball = new Track.Builder();
    List<Integer> clock = new ArrayList<>();
    List<Possession> possessions = new ArrayList<>();
    List<Interval> setPieces = new ArrayList<>();
    double start = 0;
    for (Piece piece : pieces) {
      TeamFrames frames = piece.half().frames();
      int[] slots = slotsOf.apply(piece.half());
      Side owner = piece.play().phase() == Phase.IN ? Side.HOME : Side.AWAY;
      possessions.add(
          new Possession(owner, new Interval(number, start, start + piece.seconds() - GAP)));
      for (int frame : piece.frames()) {
        int at = (int) Math.ceil(1000 * (start + frames.age(frame)));
        for (int player = 0; player < slots.length; player++) {
          tracks
              .get(player)
              .set(clock.size(), frames.x(frame, slots[player]), frames.y(frame, slots[player]));
        }
        ball.set(clock.size(), frames.ball(frame).x(), frames.ball(frame).y());
        if (frames.inSetPiece(frame)) {
          setPieces.add(new Interval(number, at / 1000.0, (at + 1) / 1000.0));
        }
        clock.add(clock.isEmpty() ? at : Math.max(at, clock.get(clock.size() - 1) + 1));
      }
      start += piece.seconds();
    }
    return new TrackedPeriod(
        number,
        new FrameClock(clock.stream().mapToInt(Integer::intValue).toArray()),
        ball.build(clock.size()),
        IntStream.range(0, tracks.size())
            .mapToObj(
                slot ->
                    new TrackedPlayer(
                        PLAYERS.get(slot), Side.HOME, tracks.get(slot).build(clock.size())))
            .toList(),
        Direction.RIGHTWARDS,
        List.of(),
        possessions,
        setPieces);
  }
}
