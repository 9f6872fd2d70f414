package dev.touchline.lineup.squad;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.Team;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamSheet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Who has changed clubs, as far as team sheets can tell. */
public final class Transfers {

  private static final Pattern INTERNATIONAL =
      Pattern.compile("(?i)qualif|nations|international|friendl|finalissima|confederations");

  private final Map<PlayerId, List<Naming>> elsewhere = new HashMap<>();

  private record Naming(Instant kickOff, Team club) {}

  /** Reads the matches of other competitions, earliest first. Playing for a country is no move. */
  public Transfers(List<MatchSheet> otherCompetitions) {
    for (MatchSheet match : otherCompetitions) {
      Instant kickOff = match.kickOff();
      if (kickOff != null && isForClubs(match)) {
        for (TeamSheet club : List.of(match.home(), match.away())) {
          Naming naming = new Naming(kickOff, Team.of(club));
          for (Player player : club.squad()) {
            elsewhere.computeIfAbsent(player.id(), id -> new ArrayList<>()).add(naming);
          }
        }
      }
    }
  }

  /** The other club that named a player last, before some time. The team must have named them. */
  Optional<Team> newClub(PlayerId player, Team team, History known, Instant before) {
    List<TeamMatch> career = known.dated().of(player);
    if (career.isEmpty() || !isForClubs(career.get(career.size() - 1).sheet())) {
      return Optional.empty();
    }
    TeamMatch last = career.get(career.size() - 1);
    Naming latest = new Naming(requireNonNull(last.sheet().kickOff()), Team.of(last.team()));
    for (Naming naming : elsewhere.getOrDefault(player, List.of())) {
      if (naming.kickOff.isAfter(latest.kickOff)
          && naming.kickOff.isBefore(before)
          && !isReserveSide(naming.club, team)) {
        latest = naming;
      }
    }
    return Optional.of(latest.club).filter(club -> !club.id().equals(team.id()));
  }

  private static boolean isForClubs(MatchSheet match) {
    return !Competition.of(match).isTournament()
        && !INTERNATIONAL.matcher(match.competition()).find();
  }

  /** Such as "Arsenal U21" or "Barcelona B", either way round. */
  private static boolean isReserveSide(Team one, Team other) {
    return one.name().startsWith(other.name() + " ") || other.name().startsWith(one.name() + " ");
  }
}
