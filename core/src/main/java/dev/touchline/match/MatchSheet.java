package dev.touchline.match;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything about a match but its frames and actions.
 *
 * @param competition empty when the files name none
 * @param incidents in order of time
 */
public record MatchSheet(
    MatchId id,
    @Nullable Instant kickOff,
    String competition,
    TeamSheet home,
    TeamSheet away,
    @Nullable Score score,
    Pitch pitch,
    List<Period> periods,
    List<Incident> incidents,
    boolean hasTracking,
    boolean hasEvents,
    MatchDetails details) {

  /** The simulator's competition. The name travels in vendor files, so pages can say so. */
  public static final String SIMULATED_COMPETITION = "Touchline Simulated League";

  /** Earliest first, undated matches last. */
  public static final Comparator<MatchSheet> BY_KICK_OFF =
      Comparator.comparing(
              (MatchSheet match) -> match.kickOff == null ? Instant.MAX : match.kickOff)
          .thenComparing(MatchSheet::id);

  public MatchSheet {
    periods = LazyList.copyOf(periods);
    incidents = LazyList.copyOf(incidents);
  }

  /** A match on a standard pitch as a vendor lists it, before its frames or events are read. */
  public static MatchSheet listed(
      MatchId id,
      @Nullable Instant kickOff,
      String competition,
      TeamSheet home,
      TeamSheet away,
      @Nullable Score score,
      List<Incident> incidents) {
    return new MatchSheet(
        id,
        kickOff,
        competition,
        home,
        away,
        score,
        Pitch.STANDARD,
        List.of(),
        incidents,
        false,
        false,
        MatchDetails.NONE);
  }

  /** Those of some matches that have tracking, in order. */
  public static List<MatchSheet> withTracking(List<MatchSheet> matches) {
    return matches.stream().filter(MatchSheet::hasTracking).toList();
  }

  /** Those of some matches that have events, in order. */
  public static List<MatchSheet> withEvents(List<MatchSheet> matches) {
    return matches.stream().filter(MatchSheet::hasEvents).toList();
  }

  public MatchSheet withTeams(TeamSheet newHome, TeamSheet newAway) {
    return new MatchSheet(
        id,
        kickOff,
        competition,
        newHome,
        newAway,
        score,
        pitch,
        periods,
        incidents,
        hasTracking,
        hasEvents,
        details);
  }

  public MatchSheet withFixture(@Nullable Instant newKickOff, String newCompetition) {
    return new MatchSheet(
        id,
        newKickOff,
        newCompetition,
        home,
        away,
        score,
        pitch,
        periods,
        incidents,
        hasTracking,
        hasEvents,
        details);
  }

  public MatchSheet withDetails(MatchDetails newDetails) {
    return new MatchSheet(
        id,
        kickOff,
        competition,
        home,
        away,
        score,
        pitch,
        periods,
        incidents,
        hasTracking,
        hasEvents,
        newDetails);
  }

  public TeamSheet team(Side side) {
    return side == Side.HOME ? home : away;
  }

  public Optional<Side> sideOf(TeamId team) {
    if (home.id().equals(team)) {
      return Optional.of(Side.HOME);
    }
    return away.id().equals(team) ? Optional.of(Side.AWAY) : Optional.empty();
  }

  public boolean involves(TeamId team) {
    return sideOf(team).isPresent();
  }

  /** The day of kick-off in UTC. */
  public Optional<LocalDate> date() {
    return Optional.ofNullable(kickOff).map(time -> LocalDate.ofInstant(time, ZoneOffset.UTC));
  }

  /** As played, added time included. */
  public double minutes() {
    return periods.stream().mapToDouble(Period::duration).sum() / 60;
  }

  public boolean wentToExtraTime() {
    return periods.size() > 2;
  }

  /** The score without extra time. Empty if there is none, or extra time's goals are not known. */
  public Optional<Score> scoreAfterNinety() {
    return wentToExtraTime() ? scoreBefore(new Moment(3, 0)) : Optional.ofNullable(score);
  }

  public boolean simulated() {
    return competition.contains(SIMULATED_COMPETITION);
  }

  /** "Home 2-1 Away", or "Home v Away" without a score, and then any shoot-out. */
  public String title() {
    String title = home.name() + " " + (score == null ? "v" : score) + " " + away.name();
    if (!details.finished()) {
      return title + " (unfinished)";
    }
    return details.shootOut() == null
        ? title
        : title + " (" + details.shootOut() + " on penalties)";
  }

  /** On the score, or else on penalties. Empty for a draw and for a match without a result. */
  public Optional<Side> winner() {
    return Stream.of(score, details.shootOut())
        .filter(result -> result != null && details.finished() && result.home() != result.away())
        .findFirst()
        .map(result -> result.leadOf(Side.HOME) > 0 ? Side.HOME : Side.AWAY);
  }

  /** Whether the timed goals add up to the final score. */
  public boolean goalsAgreeWithScore() {
    return timedGoals().equals(score);
  }

  public Score timedGoals() {
    return goalsBefore(Moment.FINAL_WHISTLE);
  }

  /** The state of the game, which is unknown unless the timed goals add up to the final score. */
  public Optional<Score> scoreBefore(Moment moment) {
    return goalsAgreeWithScore() ? Optional.of(goalsBefore(moment)) : Optional.empty();
  }

  /**
   * The share of the match that a side led, less the share that it trailed; 0 unless the timed
   * goals add up to the final score.
   */
  public double meanLead(Side side) {
    if (!goalsAgreeWithScore()) {
      return 0;
    }
    double mean = 0;
    int lead = 0;
    for (Incident incident : incidents) {
      if (incident.isGoal()) {
        int before = Integer.signum(lead);
        lead += incident.isGoalFor(side) ? 1 : -1;
        mean += (Integer.signum(lead) - before) * shareAfter(incident.at());
      }
    }
    return mean;
  }

  /** The share of the 90 or 120 minutes that the stadium clock has yet to run. */
  public double shareAfter(Moment moment) {
    return Math.max(0, 1 - moment.clockMinutes() / (wentToExtraTime() ? 120 : 90));
  }

  private Score goalsBefore(Moment moment) {
    return new Score(goalsBefore(moment, Side.HOME), goalsBefore(moment, Side.AWAY));
  }

  private int goalsBefore(Moment moment, Side side) {
    return (int)
        incidents.stream()
            .filter(incident -> incident.isGoalFor(side) && incident.at().isBefore(moment))
            .count();
  }
}
