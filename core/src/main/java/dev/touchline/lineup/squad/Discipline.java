package dev.touchline.lineup.squad;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.history.Season;
import dev.touchline.history.TeamMatch;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.EnumVector;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BinaryOperator;

/**
 * Who may be suspended, from the cards of one season of one competition. No feed gives the rules,
 * so each {@link Ban} is believed as far as the players who fell under it lately missed the squad.
 */
public final class Discipline {
  /** A player this likely to be banned is taken to be. */
  private static final double SUSPENDED = 0.7;

  /** Rules change within a season, as when five bookings stop counting at its halfway point. */
  private static final double FADE = 0.93;

  private static final double IMAGINED_CASES = 2;
  private static final int RUN_BOOKINGS = 3;
  private static final int RUN_MATCHES = 10;

  /** Tournaments wipe single bookings after the quarter-finals, a team's fifth match at most. */
  private static final int MATCHES_BEFORE_AMNESTY = 5;

  private final Competition competition;
  private final Map<TeamId, Integer> played = new HashMap<>();
  private final Map<PlayerId, Integer> bookings = new HashMap<>();
  private final Map<PlayerId, List<Integer>> runs = new HashMap<>();
  private final List<Due> pending = new ArrayList<>();
  private final List<Due> lastServed = new ArrayList<>();
  private final EnumVector<Ban> cases = new EnumVector<>(List.of(Ban.values()));
  private final EnumVector<Ban> served = new EnumVector<>(List.of(Ban.values()));

  /** A ban that would fall on the team's match of this number, counted from 0. */
  private record Due(TeamId team, PlayerId player, Ban ban, int match) {}

  public Discipline(Season season, History known) {
    competition = season.competition();
    for (PlayedMatch match : known.dated().of(competition)) {
      if (Season.of(match.sheet()).equals(season)) {
        match.sides().forEach(this::add);
      }
    }
  }

  /** The chance that a player misses the team's next match under the likeliest rule; else 0. */
  public double risk(TeamId team, PlayerId player) {
    return likeliest(team, player).map(this::belief).orElse(0.0);
  }

  /** The chance that a ban is why a player missed the last match; else 0. */
  public double served(PlayerId player) {
    return lastServed.stream()
        .filter(due -> due.player.equals(player))
        .mapToDouble(due -> belief(due.ban))
        .max()
        .orElse(0);
  }

  /** The cause, if the player is taken to be suspended for the team's next match. */
  Optional<String> suspension(TeamId team, PlayerId player) {
    return likeliest(team, player).filter(ban -> belief(ban) >= SUSPENDED).map(ban -> ban.words);
  }

  private Optional<Ban> likeliest(TeamId team, PlayerId player) {
    int next = played.getOrDefault(team, 0);
    return pending.stream()
        .filter(due -> due.match == next && due.player.equals(player) && due.team.equals(team))
        .map(Due::ban)
        .max(Comparator.comparingDouble(this::belief));
  }

  /** Being sent off is a ban everywhere, even where a cup tie often serves it first. */
  private double belief(Ban ban) {
    if (ban == Ban.SENT_OFF) {
      return ban.presumedIn(competition);
    }
    return (served.get(ban) + IMAGINED_CASES * ban.presumedIn(competition))
        / (cases.get(ban) + IMAGINED_CASES);
  }

  private void add(TeamMatch match) {
    TeamId team = match.team().id();
    int number = played.merge(team, 1, Integer::sum) - 1;
    lastServed.removeIf(due -> due.team.equals(team));
    for (Due due : pending) {
      if (due.match == number && due.team.equals(team) && match.hasLineup()) {

        boolean missed = match.team().find(due.player).isEmpty();
        if (missed) {
          lastServed.add(due);
        }
        cases.set(due.ban, FADE * cases.get(due.ban) + 1);
        served.set(due.ban, FADE * served.get(due.ban) + (missed ? 1 : 0));
      }
    }
    pending.removeIf(due -> due.match <= number && due.team.equals(team));
    worstCards(match)
        .forEach(
            (player, card) ->
                bans(player, card, number)
                    .forEach(
                        ban -> pending.add(new Due(team, player, ban, number + 1 + ban.delay))));
  }

  private static Map<PlayerId, Incident.Kind> worstCards(TeamMatch match) {
    Map<PlayerId, Incident.Kind> cards = new TreeMap<>();
    BiConsumer<PlayerId, Incident.Kind> show =
        (player, kind) -> {
          if (kind.isCard()) {
            cards.merge(
                player, kind, BinaryOperator.maxBy(Comparator.<Incident.Kind>naturalOrder()));
          }
        };
    for (Incident incident : match.sheet().incidents()) {
      if (incident.side() == match.side() && incident.player() != null) {
        show.accept(incident.player(), incident.kind());
      }
    }
    for (MatchDetails.Untimed untimed : match.sheet().details().untimed()) {
      if (untimed.side() == match.side()) {
        show.accept(untimed.player(), untimed.kind());
      }
    }
    return cards;
  }

  private List<Ban> bans(PlayerId player, Incident.Kind card, int match) {
    if (card != Incident.Kind.YELLOW_CARD) {

      return card == Incident.Kind.RED_CARD
          ? List.of(Ban.SENT_OFF, Ban.STRAIGHT_RED)
          : List.of(Ban.SENT_OFF);
    }
    List<Ban> bans = new ArrayList<>();
    if (competition.isTournament() && match >= MATCHES_BEFORE_AMNESTY) {
      return bans;
    }
    Ban.forBooking(bookings.merge(player, 1, Integer::sum)).ifPresent(bans::add);
    List<Integer> run = runs.computeIfAbsent(player, key -> new ArrayList<>());
    run.removeIf(earlier -> earlier <= match - RUN_MATCHES);
    run.add(match);
    if (run.size() == RUN_BOOKINGS) {
      run.clear();
      bans.add(Ban.THREE_BOOKINGS_IN_TEN);
    }
    return bans;
  }
}
