package dev.touchline.lineup.squad;

import dev.touchline.history.Competition;
import java.util.Optional;

/** A rule under which cards may cost a player a match. Competitions differ in which they have. */
public enum Ban {
  SENT_OFF("a red card", 0, 0.95),
  STRAIGHT_RED("a straight red card", 1, 0.3),
  SECOND_BOOKING("a second booking", 0, 0.1),
  THIRD_BOOKING("a third booking", 0, 0.1),
  FOURTH_BOOKING("a fourth booking", 0, 0.1),
  FIFTH_BOOKING("a fifth booking", 0, 0.5),
  FURTHER_FIVE_BOOKINGS("another five bookings", 0, 0.5),
  THREE_BOOKINGS_IN_TEN("three bookings in ten matches", 1, 0.1);

  final String words;

  /** How many matches are played before it is served. */
  final int delay;

  /** The chance that it applies, until a season shows otherwise. */
  private final double presumed;

  Ban(String words, int delay, double presumed) {
    this.words = words;
    this.delay = delay;
    this.presumed = presumed;
  }

  /** Every tournament bans for a second booking. */
  double presumedIn(Competition competition) {
    return this == SECOND_BOOKING && competition.isTournament() ? SENT_OFF.presumed : presumed;
  }

  /** The rule that a player's latest booking of the season may fall under. */
  static Optional<Ban> forBooking(int count) {
    return Optional.ofNullable(
        switch (count) {
          case 2 -> SECOND_BOOKING;
          case 3 -> THIRD_BOOKING;
          case 4 -> FOURTH_BOOKING;
          case 5 -> FIFTH_BOOKING;
          default -> count % 5 == 0 ? FURTHER_FIVE_BOOKINGS : null;
        });
  }
}
