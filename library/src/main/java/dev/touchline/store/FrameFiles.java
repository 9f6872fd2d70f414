package dev.touchline.store;

import static java.util.Objects.requireNonNull;

import dev.touchline.match.Period;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.tracking.FrameClock;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/**
 * A tracking feed's two large files: {@code clocks}, with a row per period, and {@code tracks},
 * with a row per period for the ball and for each player. Their lists hold a value per frame.
 */
public final class FrameFiles {
  static final String CLOCKS = "clocks";
  public static final String TRACKS = "tracks";

  private static final String BALL = "ball";

  /** One row of {@code tracks} as it is read. The ball has no player, and comes first. */
  private record TrackRow(
      int period,
      String side,
      @Nullable String playerId,
      int frames,
      boolean hasEstimates,
      Track.Builder positions) {}

  private FrameFiles() {}

  public static boolean holdsFrames(DataFile file) {
    return file.table().equals(CLOCKS) || file.table().equals(TRACKS);
  }

  static void stage(Staging staging, RowKey key, Tracking tracking) {
    staging.write(
        CLOCKS,
        RowKey.definition(List.of(key)) + ", period INTEGER, time_ms INTEGER[]",
        Parquet.Encoding.DELTAS,
        table -> {
          for (TrackedPeriod period : tracking.periods()) {
            int[] times = new int[period.clock().frames()];
            Arrays.setAll(times, period.clock()::milliseconds);
            key.beginRow(table).append(period.number()).append(times).endRow();
          }
        });
    staging.write(
        TRACKS,
        RowKey.definition(List.of(key))
            + ", period INTEGER, side VARCHAR, player_id VARCHAR,"
            + " x_cm SMALLINT[], y_cm SMALLINT[], estimated BOOLEAN[]",
        Parquet.Encoding.DELTAS,
        table -> {
          for (TrackedPeriod period : tracking.periods()) {
            key.beginRow(table).append(period.number()).append(BALL).appendNull();
            endRow(table, period.ball());
            for (TrackedPlayer player : period.players()) {
              key.beginRow(table).append(period.number()).append(ColumnType.word(player.side()));
              endRow(table.append(player.id().id()), player.track());
            }
          }
        });
  }

  private static void endRow(DuckDBAppender row, Track track) throws SQLException {
    short[] x = new short[track.frames()];
    short[] y = new short[track.frames()];
    boolean[] unseen = new boolean[track.frames()];
    for (int frame = 0; frame < x.length; frame++) {
      x[frame] = track.xCentimetres(frame);
      y[frame] = track.yCentimetres(frame);
      unseen[frame] = !track.seenAt(frame);
    }
    boolean[] estimated = new boolean[track.hasEstimates() ? track.frames() : 0];
    for (int frame = 0; frame < estimated.length; frame++) {
      estimated[frame] = track.estimatedAt(frame);
    }
    if (track.sightings() == track.frames()) {
      row.append(x).append(y);
    } else {
      row.append(x, unseen).append(y, unseen);
    }
    row.append(estimated).endRow();
  }

  /** A period's frames, without what was worked out from them. */
  record Frames(FrameClock clock, Track ball, List<TrackedPlayer> players) {}

  static Map<Integer, Frames> read(Snapshot snapshot, Feed feed) {
    Map<Integer, FrameClock> clocks = readClocks(scan(snapshot, CLOCKS, feed));
    String scan = scan(snapshot, TRACKS, feed);
    List<TrackRow> rows = new ArrayList<>();
    Parquet.forEachRow(
        "SELECT period, side, player_id, len(estimated) > 0 FROM " + scan,
        row -> {
          int period = row.getInt(1);
          int frames = requireNonNull(clocks.get(period)).frames();
          rows.add(
              new TrackRow(
                  period,
                  row.getString(2),
                  row.getString(3),
                  frames,
                  row.getBoolean(4),
                  new Track.Builder(frames)));
        });
    // Unnesting empty lists beside full ones would pad them, value by value.
    String estimates = rows.stream().anyMatch(TrackRow::hasEstimates) ? ", unnest(estimated)" : "";
    Parquet.forEachChunk(
        "SELECT unnest(x_cm), unnest(y_cm)" + estimates + " FROM " + scan, new TrackFiller(rows));

    Map<Integer, Frames> periods = new HashMap<>();
    for (TrackRow row : rows) {
      Track track = row.positions.build(row.frames);
      if (row.playerId == null) {
        periods.put(
            row.period,
            new Frames(requireNonNull(clocks.get(row.period)), track, new ArrayList<>()));
      } else {
        PlayerId player = new PlayerId(feed.key().vendor(), row.playerId);
        Side side = Side.valueOf(row.side.toUpperCase(Locale.ROOT));
        requireNonNull(periods.get(row.period)).players.add(new TrackedPlayer(player, side, track));
      }
    }
    return periods;
  }

  private static String scan(Snapshot snapshot, String table, Feed feed) {
    return Parquet.scan(snapshot.files(table, List.of(feed.key())));
  }

  private static Map<Integer, FrameClock> readClocks(String scan) {
    Map<Integer, FrameClock> clocks = new HashMap<>();
    IntStream.Builder[] times = new IntStream.Builder[Period.LAST + 1];
    Arrays.setAll(times, period -> IntStream.builder());
    Parquet.forEachChunk(
        "SELECT period, unnest(time_ms) FROM " + scan,
        chunk -> {
          DuckDBReadableVector periods = chunk.vector(0);
          DuckDBReadableVector milliseconds = chunk.vector(1);
          for (long row = 0; row < chunk.rowCount(); row++) {
            times[periods.getInt(row)].add(milliseconds.getInt(row));
          }
        });
    for (int period = 1; period <= Period.LAST; period++) {
      clocks.put(period, new FrameClock(times[period].build().toArray()));
    }
    return clocks;
  }

  /** Deals one long run of positions out to the tracks, each taking its period's frame count. */
  private static final class TrackFiller implements Parquet.Work<DuckDBDataChunkReader> {
    private final List<TrackRow> tracks;
    private int track;
    private int frame;

    TrackFiller(List<TrackRow> tracks) {
      this.tracks = tracks;
    }

    @Override
    public void accept(DuckDBDataChunkReader chunk) {
      DuckDBReadableVector x = chunk.vector(0);
      DuckDBReadableVector y = chunk.vector(1);
      int rows = (int) chunk.rowCount();
      for (int row = 0; row < rows; ) {
        while (frame == tracks.get(track).frames) {
          track++;
          frame = 0;
        }
        TrackRow current = tracks.get(track);
        int count = Math.min(rows - row, current.frames - frame);
        fill(current.positions, x, y, row, count);
        if (current.hasEstimates) {
          markEstimates(current.positions, chunk.vector(2), row, count);
        }
        row += count;
        frame += count;
      }
    }

    private void fill(
        Track.Builder positions,
        DuckDBReadableVector x,
        DuckDBReadableVector y,
        int firstRow,
        int count) {
      for (int step = 0; step < count; step++) {
        int row = firstRow + step;
        if (!x.isNull(row)) {
          positions.setCentimetres(frame + step, x.getShort(row), y.getShort(row));
        }
      }
    }

    private void markEstimates(
        Track.Builder positions, DuckDBReadableVector estimated, int firstRow, int count) {
      for (int step = 0; step < count; step++) {
        if (estimated.getBoolean((long) firstRow + step, false)) {
          positions.markEstimated(frame + step);
        }
      }
    }
  }
}
