package dev.touchline.feed;

import dev.touchline.feed.events.DeclaredTactics;
import dev.touchline.match.Biography;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Collects what a vendor's metadata says about a match. All but the id is optional. */
public final class MatchListing {
  private final MatchId id;
  private final Map<Side, Team> teams = new EnumMap<>(Side.class);
  private final List<Period> periods = new ArrayList<>();
  private final List<Incident> incidents = new ArrayList<>();
  private final List<MatchDetails.Untimed> untimed = new ArrayList<>();
  private @Nullable Instant kickOff;
  private String competition = "";
  private String season = "";
  private String round = "";
  private @Nullable Boolean neutral;
  private boolean finished = true;
  private @Nullable Score score;
  private @Nullable Score shootOut;
  private Pitch pitch = Pitch.STANDARD;

  /** One side's part of the listing. */
  private static final class Team {
    String id = "";
    String name = "";
    @Nullable String formation;
    @Nullable String coach;
    final List<Player> squad = new ArrayList<>();
  }

  public MatchListing(String vendor, String matchId) {
    this.id = new MatchId(vendor, matchId);
  }

  public MatchListing kickOff(@Nullable Instant time) {
    kickOff = time;
    return this;
  }

  public MatchListing competition(String name) {
    competition = name;
    return this;
  }

  public MatchListing season(String name) {
    season = name;
    return this;
  }

  /** A match week or a stage. */
  public MatchListing round(String name) {
    round = name;
    return this;
  }

  public MatchListing neutral(@Nullable Boolean neitherAtHome) {
    neutral = neitherAtHome;
    return this;
  }

  /** False for a match that was abandoned or is still being played. */
  public MatchListing finished(boolean playedToTheEnd) {
    finished = playedToTheEnd;
    return this;
  }

  /** Level counts mean that there was none. */
  public MatchListing shootOut(int home, int away) {
    shootOut = home == away ? null : new Score(home, away);
    return this;
  }

  /** A negative count means that the score is not given. */
  public MatchListing score(int home, int away) {
    score = home < 0 || away < 0 ? null : new Score(home, away);
    return this;
  }

  /** Metres. A NaN keeps the standard pitch. */
  public MatchListing pitch(double length, double width) {
    pitch = Double.isNaN(length + width) ? Pitch.STANDARD : new Pitch(length, width);
    return this;
  }

  /** Shoot-outs and periods that were not played are left out. */
  public MatchListing period(int number, double seconds) {
    if (number >= 1 && number <= Period.LAST && seconds > 0) {
      periods.add(new Period(number, seconds));
    }
    return this;
  }

  /** An empty id makes the team belong to this match alone. */
  public MatchListing team(Side side, String teamId, String name) {
    team(side).id = teamId;
    team(side).name = name;
    return this;
  }

  /** The vendor's label, such as 4231 or 4-2-3-1; any other text is no label. */
  public void formation(Side side, String label) {
    team(side).formation = DeclaredTactics.formation(label);
  }

  /** A blank name is none. */
  public void coach(Side side, String name) {
    team(side).coach = name.isBlank() ? null : name.strip();
  }

  /** An empty id or name is made from the shirt, and a negative shirt means none. */
  public PlayerId player(
      Side side, String playerId, String name, int shirt, Position position, boolean starter) {
    return player(side, playerId, name, shirt, position, starter, Biography.UNKNOWN);
  }

  /** As the other, for a vendor that says more of its players. */
  public PlayerId player(
      Side side,
      String playerId,
      String name,
      int shirt,
      Position position,
      boolean starter,
      Biography biography) {
    PlayerId key =
        playerId.isEmpty() ? anonymous(id, side, shirt) : new PlayerId(id.vendor(), playerId);
    String label = name.isBlank() ? label(teamName(side), key, shirt) : name.strip();
    team(side)
        .squad
        .add(
            new Player(
                key,
                label,
                shirt < 0 ? null : shirt,
                position,
                starter,
                List.of(),
                biography,
                List.of()));
    return key;
  }

  /** The time on the pitch of a listed player, where the vendor states it. */
  public void stints(Side side, PlayerId id, List<Interval> stints) {
    team(side)
        .squad
        .replaceAll(
            player -> player.id().equals(id) ? player.withPlay(player.starter(), stints) : player);
  }

  /** A goal or card without a time. It is dropped if it turns out to have one. */
  public void untimed(Incident.Kind kind, Side side, PlayerId player) {
    untimed.add(new MatchDetails.Untimed(kind, side, player));
  }

  public void incident(Incident incident) {
    incidents.add(incident);
  }

  public MatchSheet sheet() {
    return new MatchSheet(
        id,
        kickOff,
        competition,
        teamSheet(Side.HOME),
        teamSheet(Side.AWAY),
        score,
        pitch,
        periods,
        incidents,
        false,
        false,
        new MatchDetails(season, round, neutral, shootOut, finished, List.of(), false, false)
            .withUntimed(untimed, incidents));
  }

  /** The id of a player who is known only by a shirt, such as 1886347-home-7. */
  public static PlayerId anonymous(MatchId match, Side side, int shirt) {
    return new PlayerId(match.vendor(), anonymous(match, side) + "-" + shirt);
  }

  private static String anonymous(MatchId match, Side side) {
    return match.id() + "-" + side.name().toLowerCase(Locale.ROOT);
  }

  /** The name of a player who has none, such as "Home 7". */
  public static String label(String teamName, PlayerId player, int shirt) {
    return shirt < 0 ? player.id() : teamName + " " + shirt;
  }

  private Team team(Side side) {
    return teams.computeIfAbsent(side, any -> new Team());
  }

  private String teamName(Side side) {
    String standIn = side == Side.HOME ? "Home" : "Away";
    return team(side).name.isBlank() ? standIn : team(side).name;
  }

  private TeamSheet teamSheet(Side side) {
    String teamId = team(side).id.isEmpty() ? anonymous(id, side) : team(side).id;
    return new TeamSheet(
        new TeamId(id.vendor(), teamId),
        teamName(side),
        team(side).formation,
        team(side).squad,
        team(side).coach,
        List.of());
  }
}
