package dev.touchline.match;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A match's place in its competition, and what it held outside open play.
 *
 * @param season as the vendor names it, such as 2020/2021; empty when the files name none
 * @param round a match week or a stage, such as "12", "Group B" or "Final"; else empty
 * @param neutral whether neither side was at home; null where nobody has said
 * @param finished false for a match that was abandoned or is still being played
 * @param untimed goals and cards that have no time in play
 * @param lacksQualifiers whether its actions were stored before their qualifiers were kept
 * @param zoneUnknown whether the kick-off is a clock reading in a zone that the vendor does not
 *     name, held as if in UTC; its day can be relied on, but not its hour
 */
public record MatchDetails(
    String season,
    String round,
    @Nullable Boolean neutral,
    @Nullable Score shootOut,
    boolean finished,
    List<Untimed> untimed,
    boolean lacksQualifiers,
    boolean zoneUnknown) {
  public static final MatchDetails NONE =
      new MatchDetails("", "", null, null, true, List.of(), false, false);

  /**
   * A goal or card that the vendor does not time, or a card shown on the bench or in a shoot-out.
   */
  public record Untimed(Incident.Kind kind, Side side, PlayerId player) {}

  public MatchDetails {
    untimed = LazyList.copyOf(untimed);
  }

  public MatchDetails withSeason(String name) {
    return new MatchDetails(
        name, round, neutral, shootOut, finished, untimed, lacksQualifiers, zoneUnknown);
  }

  public MatchDetails withShootOut(@Nullable Score score) {
    return new MatchDetails(
        season, round, neutral, score, finished, untimed, lacksQualifiers, zoneUnknown);
  }

  /** With these untimed goals and cards, less one for each that is among the timed incidents. */
  public MatchDetails withUntimed(List<Untimed> reported, List<Incident> timed) {
    List<Untimed> left = new ArrayList<>(reported);
    for (Incident incident : timed) {
      if (incident.player() != null) {
        left.remove(new Untimed(incident.kind(), incident.side(), incident.player()));
      }
    }
    return new MatchDetails(
        season, round, neutral, shootOut, finished, left, lacksQualifiers, zoneUnknown);
  }

  public MatchDetails withUntimed(List<Untimed> newUntimed) {
    return new MatchDetails(
        season, round, neutral, shootOut, finished, newUntimed, lacksQualifiers, zoneUnknown);
  }

  public MatchDetails withState(boolean isFinished, boolean withoutQualifiers) {
    return new MatchDetails(
        season, round, neutral, shootOut, isFinished, untimed, withoutQualifiers, zoneUnknown);
  }

  /**
   * With what these do not say of the fixture taken from other details of the same match.
   *
   * @param takesKickOff whether the time of kick-off comes from the other too
   */
  public MatchDetails filledFrom(MatchDetails other, boolean takesKickOff) {
    return new MatchDetails(
        season.isEmpty() ? other.season : season,
        round.isEmpty() ? other.round : round,
        neutral != null ? neutral : other.neutral,
        shootOut != null ? shootOut : other.shootOut,
        finished,
        untimed,
        lacksQualifiers,
        takesKickOff ? other.zoneUnknown : zoneUnknown);
  }
}
