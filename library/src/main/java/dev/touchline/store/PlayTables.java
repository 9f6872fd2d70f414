package dev.touchline.store;

import static java.util.Objects.requireNonNull;

import dev.touchline.match.Interval;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.KeeperStint;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The tables of what was worked out from frames: ends, keepers, possessions and set pieces. */
public final class PlayTables {
  static final KeyedTable<EndsRow> ENDS = new KeyedTable<>("ends", EndsRow.class);
  static final KeyedTable<KeeperRow> KEEPERS = new KeyedTable<>("keepers", KeeperRow.class);
  static final KeyedTable<PossessionRow> POSSESSIONS =
      new KeyedTable<>("possessions", PossessionRow.class);
  static final KeyedTable<SetPieceRow> SET_PIECES =
      new KeyedTable<>("set_pieces", SetPieceRow.class);

  record EndsRow(int period, Direction homeAttacks) {}

  record KeeperRow(Side side, String playerId, int period, double startS, double endS) {}

  record PossessionRow(Side side, int period, double startS, double endS) {}

  record SetPieceRow(int period, double startS, double endS) {}

  /** One feed's rows of all four tables. */
  record Rows(
      List<EndsRow> ends,
      List<KeeperRow> keepers,
      List<PossessionRow> possessions,
      List<SetPieceRow> setPieces) {}

  private PlayTables() {}

  static Rows rowsOf(Tracking tracking) {
    Rows rows =
        new Rows(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (TrackedPeriod period : tracking.periods()) {
      int number = period.number();
      rows.ends.add(new EndsRow(number, period.homeAttacks()));
      for (KeeperStint stint : period.keepers()) {
        Interval when = stint.interval();
        rows.keepers.add(
            new KeeperRow(stint.side(), stint.player().id(), number, when.start(), when.end()));
      }
      for (Possession possession : period.possessions()) {
        Interval when = possession.interval();
        rows.possessions.add(
            new PossessionRow(possession.side(), number, when.start(), when.end()));
      }
      for (Interval when : period.setPieces()) {
        rows.setPieces.add(new SetPieceRow(number, when.start(), when.end()));
      }
    }
    return rows;
  }

  static void stage(Staging staging, List<NewFeed> feeds) {
    ENDS.stage(staging, feeds, feed -> feed.play().ends);
    KEEPERS.stage(staging, feeds, feed -> feed.play().keepers);
    POSSESSIONS.stage(staging, feeds, feed -> feed.play().possessions);
    SET_PIECES.stage(staging, feeds, feed -> feed.play().setPieces);
  }

  public static Tracking read(Snapshot snapshot, Feed feed) {
    RowKey key = feed.key();
    Map<Integer, FrameFiles.Frames> frames = FrameFiles.read(snapshot, feed);
    Rows rows =
        new Rows(
            ENDS.read(snapshot, key),
            KEEPERS.read(snapshot, key),
            POSSESSIONS.read(snapshot, key),
            SET_PIECES.read(snapshot, key));
    return new Tracking(
        rows.ends.stream()
            .map(ends -> period(key.vendor(), ends, requireNonNull(frames.get(ends.period)), rows))
            .toList());
  }

  private static TrackedPeriod period(
      String vendor, EndsRow ends, FrameFiles.Frames frames, Rows rows) {
    int number = ends.period;
    return new TrackedPeriod(
        number,
        frames.clock(),
        frames.ball(),
        frames.players(),
        ends.homeAttacks,
        rows.keepers.stream()
            .filter(row -> row.period == number)
            .map(
                row ->
                    new KeeperStint(
                        row.side,
                        new PlayerId(vendor, row.playerId),
                        new Interval(number, row.startS, row.endS)))
            .toList(),
        rows.possessions.stream()
            .filter(row -> row.period == number)
            .map(row -> new Possession(row.side, new Interval(number, row.startS, row.endS)))
            .toList(),
        rows.setPieces.stream()
            .filter(row -> row.period == number)
            .map(row -> new Interval(number, row.startS, row.endS))
            .toList());
  }
}
