package dev.touchline.analysis;

import dev.touchline.clip.Video;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.RefusedException;
import dev.touchline.typed.TypedTable;
import dev.touchline.typed.TypedTable.Column;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** Reads a typed table of kick-off times in videos: a row for each period of each match. */
public final class VideoOffsets {
  private static final String MATCH = "match_id|match";
  private static final String PERIOD = "period|half";
  private static final String KICK_OFF = "kick_off|video_time|offset|offset_s";

  private VideoOffsets() {}

  /** The videos of those of some matches that the table has, under any of their ids. */
  public static Map<MatchId, Video> read(
      Path file, List<MatchSheet> matches, Function<MatchSheet, List<MatchId>> idsOf) {
    Map<String, MatchId> known = new HashMap<>();
    matches.forEach(
        match ->
            idsOf
                .apply(match)
                .forEach(
                    id -> id.spellings().forEach(spelling -> known.put(spelling, match.id()))));
    Map<MatchId, Map<Integer, Double>> kickOffs = new HashMap<>();
    try (TypedTable table = TypedTable.open(file, MATCH, PERIOD, KICK_OFF)) {
      while (table.next()) {
        MatchId id = known.get(table.id(table.column(MATCH)));
        if (id != null) {
          add(table, kickOffs.computeIfAbsent(id, first -> new HashMap<>()));
        }
      }
    }
    Map<MatchId, Video> videos = new HashMap<>();
    for (MatchSheet match : matches) {
      Map<Integer, Double> own = kickOffs.getOrDefault(match.id(), Map.of());
      if (match.periods().stream().anyMatch(period -> own.containsKey(period.number()))) {
        videos.put(match.id(), video(file, match, own));
      }
    }
    if (videos.isEmpty()) {
      throw new RefusedException(
          file
              + " has no kick-off for "
              + (matches.size() == 1 ? "match " + matches.get(0).id() : "any of these matches")
              + ".");
    }
    return videos;
  }

  private static Video video(Path file, MatchSheet match, Map<Integer, Double> kickOffs) {
    try {
      return Video.withKickOffs(match, kickOffs);
    } catch (RefusedException overlap) {
      throw new RefusedException(
          file + ", match " + match.id() + ": " + overlap.getMessage(), overlap);
    }
  }

  private static void add(TypedTable table, Map<Integer, Double> kickOffs) {
    Column column = table.column(PERIOD);
    int period = table.integer(column);
    if (period < 1 || period > Period.LAST) {
      throw table.refusal(column, "is not a period from 1 to " + Period.LAST);
    }
    double kickOff = seconds(table, table.column(KICK_OFF));
    if (kickOffs.computeIfAbsent(period, first -> kickOff) != kickOff) {
      throw table.refusal(column, "already has another kick-off in this match");
    }
  }

  /** A plain number is the table's to read, since only it knows the file's decimal mark. */
  private static double seconds(TypedTable table, Column column) {
    String text = table.text(column);
    String time =
        text.contains(":")
            ? text.replace(',', '.')
            : String.format(Locale.ROOT, "%f", table.number(column));
    try {
      return Video.secondsOf(time);
    } catch (RefusedException notATime) {
      throw table.refusal(String.valueOf(notATime.getMessage()));
    }
  }
}
