package dev.touchline.history;

import dev.touchline.match.Line;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** One player's record with one team. */
public final class Member {
  /** Being listed in a line counts as this many minutes in it, so unused substitutes have one. */
  private static final double LISTING_MINUTES = 1;

  /** A whole side plays higher or deeper from match to match, so touches place a player loosely. */
  private static final double DOUBT_METRES = 8;

  private final PlayerId id;
  private final Map<Line, Double> minutesByLine = new EnumMap<>(Line.class);
  private String name;
  private double minutes;
  private double listedMinutes;
  private double listedFlank;
  private @Nullable Line mostListed;
  private Touches touches = Touches.NONE;

  Member(PlayerId id) {
    this.id = id;
    this.name = id.id();
  }

  void add(Player named) {
    name = named.name();
    double played = named.minutes();
    minutes += played;
    Line line = named.position().line().orElse(null);
    if (line != null) {
      listedMinutes += played + LISTING_MINUTES;
      listedFlank += (played + LISTING_MINUTES) * named.position().flank();
      minutesByLine.merge(line, played + LISTING_MINUTES, Double::sum);
      if (mostListed == null || (line != mostListed && shareIn(line) > shareIn(mostListed))) {
        mostListed = line;
      }
    }
  }

  void add(Touches more) {
    touches = touches.plus(more);
  }

  public Teammate teammate() {
    return new Teammate(id, name);
  }

  public double minutes() {
    return minutes;
  }

  /** The share of the time in a line: as listed, or by touches if no position was listed. */
  public double shareIn(Line line) {
    if (listedMinutes > 0) {
      return minutesByLine.getOrDefault(line, 0.0) / listedMinutes;
    }
    return touches.count() == 0
        ? 0
        : DoubleStream.of(-DOUBT_METRES, 0, DOUBT_METRES)
            .map(shift -> touches.likeliestLine(shift) == line ? 1 : 0)
            .average()
            .orElseThrow();
  }

  /** The usual line, unless nothing is known of the player. */
  public Optional<Line> line() {
    return Optional.ofNullable(
        mostListed == null && touches.count() > 0 ? touches.likeliestLine(0) : mostListed);
  }

  public boolean keepsGoal() {
    return line().equals(Optional.of(Line.GOAL));
  }

  /** Where the player has the ball; at first, where the listed position usually does. */
  public Touches whereabouts() {
    double flank = listedMinutes > 0 ? listedFlank / listedMinutes : 0;
    return touches.plus(Touches.typicalOf(line().orElse(Line.MIDFIELD), flank));
  }
}
