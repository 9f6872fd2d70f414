package dev.touchline.join;

import dev.touchline.match.MatchId;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.List;

/**
 * The finding that a tracking feed and an event feed are of one match.
 *
 * @param swapped whether the events' home team is the tracking's away team
 * @param clocks one for each period that both feeds have
 * @param touches actions that fall on a frame with the ball in it
 * @param touchesByNearest those whose player is the team-mate nearest the ball in that frame
 */
public record Link(
    MatchId tracking,
    MatchId events,
    Basis basis,
    boolean swapped,
    List<Clock> clocks,
    List<PlayerLink> players,
    int touches,
    int touchesByNearest) {

  /** What shows two things to be one, the surest first. */
  public enum Basis {
    MAPPING,
    VENDOR_ID,
    SHIRT,
    BALL,
    NAME
  }

  /**
   * How the feeds' clocks differ in one period.
   *
   * @param offset seconds to add to an event's time to get the tracking's; zero unless measured
   * @param tooEarly events that then fall well before the tracking's kick-off
   */
  public record Clock(int period, double offset, boolean measured, int tooEarly) {}

  /** One player in both feeds. */
  public record PlayerLink(PlayerId tracking, PlayerId events, Basis basis) {}

  public Link {
    clocks = List.copyOf(clocks);
    players = List.copyOf(players);
  }

  /** The share of touches made by the team-mate nearest the ball; NaN without any. */
  public double agreement() {
    return (double) touchesByNearest / touches;
  }

  /** What the other feed calls a side. */
  static Side across(Side side, boolean swapped) {
    return swapped ? side.opponent() : side;
  }
}
