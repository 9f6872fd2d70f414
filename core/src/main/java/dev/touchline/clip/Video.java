package dev.touchline.clip;

import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.RefusedException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Where a match's periods lie in a video of it. Times are seconds from the video's start. */
public final class Video {
  /** Later than any kick-off. A spreadsheet that takes 48:30 for hours lands beyond it. */
  private static final double LATEST_KICK_OFF = 6 * 3600;

  /** Seconds by which a feed's period may outlast the video's. */
  private static final double OVERRUN = 120;

  private static final Pattern TIME = Pattern.compile("-?\\d{1,5}(:[0-5]\\d){0,2}(\\.\\d+)?");

  private final MatchSheet match;
  private final SortedMap<Integer, Double> kickOffs;

  /** A stretch of the video. */
  public record Span(double start, double end) {}

  /** Seconds shown before and after the play. */
  public record Padding(double leadIn, double leadOut) {
    public static final Padding DEFAULT = new Padding(2, 2);
  }

  private Video(MatchSheet match, Map<Integer, Double> kickOffs) {
    this.match = match;
    this.kickOffs = new TreeMap<>(kickOffs);
  }

  /** A video that starts at kick-off and has no breaks. */
  public static Video cutToPeriods(MatchSheet match) {
    Map<Integer, Double> kickOffs = new HashMap<>();
    double elapsed = 0;
    for (Period period : match.periods()) {
      kickOffs.put(period.number(), elapsed);
      elapsed += period.duration();
    }
    return new Video(match, kickOffs);
  }

  /** A video of the whole match, from a time for each period in order, such as "0:35,49:10". */
  public static Video withKickOffs(MatchSheet match, String times) {
    List<String> each = List.of(times.strip().split("\\s*[,;]\\s*|\\s+", -1));
    List<Period> periods = match.periods();
    if (each.size() != periods.size()) {
      throw new RefusedException(
          "Give one kick-off time for each period: %s has %s, and '%s' gives %s."
              .formatted(match.title(), periods.size(), times, each.size()));
    }
    Map<Integer, Double> kickOffs = new HashMap<>();
    for (int index = 0; index < periods.size(); index++) {
      kickOffs.put(periods.get(index).number(), secondsOf(each.get(index)));
    }
    return withKickOffs(match, kickOffs);
  }

  /** A video of the periods that have a kick-off, by their numbers. */
  public static Video withKickOffs(MatchSheet match, Map<Integer, Double> kickOffs) {
    double previousEnd = Double.NEGATIVE_INFINITY;
    for (Period period : match.periods()) {
      Double kickOff = kickOffs.get(period.number());
      if (kickOff == null) {
        continue;
      }
      if (kickOff < previousEnd - OVERRUN) {
        throw new RefusedException(
            "Period %s cannot kick off %s s into the video: the period before it runs until %s s. Count both from the start of one video."
                .formatted(period.number(), Math.round(kickOff), Math.round(previousEnd)));
      }
      previousEnd = kickOff + period.duration();
    }
    return new Video(match, kickOffs);
  }

  /** Reads seconds, m:ss or h:mm:ss. A kick-off before the video began is negative. */
  public static double secondsOf(String time) {
    if (!TIME.matcher(time).matches()) {
      throw new RefusedException(
          "'" + time + "' is not a time in the video, such as 95.5, 1:35 or 1:01:35.");
    }
    double seconds = 0;
    for (String part : time.replace("-", "").split(":", -1)) {
      seconds = 60 * seconds + Double.parseDouble(part);
    }
    if (seconds > LATEST_KICK_OFF) {
      throw new RefusedException(
          "'" + time + "' is more than six hours into the video. Write 48 minutes as 0:48:00.");
    }
    return time.startsWith("-") ? -seconds : seconds;
  }

  /** Seconds into the video, by period. */
  public Map<Integer, Double> kickOffs() {
    return Collections.unmodifiableMap(kickOffs);
  }

  /** Seconds into the video at which its last period ends. */
  public double end() {
    return kickOffs.isEmpty()
        ? 0
        : Collections.max(kickOffs.values()) + durationOf(kickOffs.lastKey());
  }

  /** The match's periods that the video does not show. */
  public List<Integer> missingPeriods() {
    return match.periods().stream()
        .map(Period::number)
        .filter(number -> !kickOffs.containsKey(number))
        .toList();
  }

  /** Empty for play that the video does not show. Padding stops at the ends of the period. */
  public Optional<Span> spanOf(Interval play, Padding padding) {
    Double kickOff = kickOffs.get(play.period());
    if (kickOff == null) {
      return Optional.empty();
    }
    double start = kickOff + Math.max(0, play.start() - padding.leadIn);
    double end =
        kickOff
            + Math.max(
                play.end(), Math.min(durationOf(play.period()), play.end() + padding.leadOut));
    return kickOff + play.end() > 0
        ? Optional.of(new Span(Math.max(0, start), end))
        : Optional.empty();
  }

  private double durationOf(int number) {
    return match.periods().stream()
        .filter(period -> period.number() == number)
        .mapToDouble(Period::duration)
        .sum();
  }
}
