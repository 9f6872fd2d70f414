package dev.touchline.value;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Correlation;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * Tests a measure of players on half-seasons that are measured apart: whether a player's figure
 * repeats within a position, and whether a team's summed figures foretell its later goal
 * difference.
 */
public final class HalfSeasonCheck {
  /** A player needs this many minutes for one club in each half. */
  public static final double LEAST_MINUTES = 720;

  private static final int LEAST_CASES = 5;

  private final double worth;
  private final List<Halves> seasons = new ArrayList<>();

  /**
   * One measure's correlations. Intervals resample players and teams.
   *
   * @param amongTeammates the same as {@code repeats}, with each team's mean taken out too
   */
  public record Result(
      String measure,
      int players,
      Estimate repeats,
      double amongTeammates,
      int teams,
      Estimate foretells) {}

  /** Half a season: its matches, and its players as valued from them alone. */
  public record Half(List<ValuedMatch> matches, List<PlayerValue> players) {}

  /** A figure per 90 minutes for the players of a half. */
  public interface PlayerMeasure {
    ToDoubleFunction<PlayerValue> in(Half half);
  }

  private record Halves(Half first, Half second) {}

  private record Pair(PlayerValue player, double first, double second) {}

  /** Each season's matches are dated, and in order. */
  public HalfSeasonCheck(List<List<ValuedMatch>> played, PlayerModel model) {
    worth = model.worth();
    for (List<ValuedMatch> season : played) {
      int middle = season.size() / 2;
      seasons.add(
          new Halves(
              half(season.subList(0, middle), model),
              half(season.subList(middle, season.size()), model)));
    }
  }

  private static Half half(List<ValuedMatch> matches, PlayerModel model) {
    return new Half(matches, PlayerValues.of(matches, match -> 1, model));
  }

  /** The value; the credit and its parts, neither adjusted nor shrunk; and two baselines. */
  public List<Result> results() {
    List<Result> results = new ArrayList<>();
    results.add(of("value", half -> player -> player.value().value()));
    results.add(of("raw_credit", half -> per90(half, credit -> credit.inGoals(worth))));
    for (ValuePart part : ValuePart.ALL) {
      results.add(
          of(
              part.name().toLowerCase(Locale.ROOT),
              half -> per90(half, credit -> credit.inGoals(part, worth))));
    }
    results.add(ofTeams("goal_difference", ValuedMatch::lead));
    results.add(ofTeams("xg_difference", ValuedMatch::xgLead));
    return results;
  }

  private static ToDoubleFunction<PlayerValue> per90(Half half, ToDoubleFunction<Credit> amount) {
    Map<List<Object>, Double> sums = new HashMap<>();
    for (ValuedMatch match : half.matches) {
      for (Side side : Side.values()) {
        for (MatchValues.PlayerCredit one : match.values().team(side).players()) {
          sums.merge(
              List.of(match.sheet().team(side).id(), one.player()),
              amount.applyAsDouble(one.credit()),
              Double::sum);
        }
      }
    }
    return player ->
        sums.getOrDefault(List.of(player.team(), player.player()), 0.0) * 90 / player.minutes();
  }

  public Result of(String name, PlayerMeasure measure) {
    List<Pair> players = new ArrayList<>();
    List<Pair> teammates = new ArrayList<>();
    List<double[]> teams = new ArrayList<>();
    for (Halves season : seasons) {
      ToDoubleFunction<PlayerValue> first = measure.in(season.first);
      List<Pair> regulars =
          centred(regulars(season, first, measure.in(season.second)), PlayerValue::position);
      players.addAll(regulars);
      teammates.addAll(centred(regulars, PlayerValue::team));
      Map<TeamId, Double> sums = new TreeMap<>();
      Map<TeamId, Rate> played = perMatch(season.first, (match, side) -> 0);
      for (PlayerValue player : season.first.players) {
        double matches = requireNonNull(played.get(player.team())).nineties();
        sums.merge(
            player.team(),
            first.applyAsDouble(player) * player.minutes() / 90 / matches,
            Double::sum);
      }
      teams.addAll(withLaterLead(sums, season));
    }
    return new Result(
        name,
        players.size(),
        correlation(players, Pair::first, Pair::second),
        players.size() < LEAST_CASES
            ? Double.NaN
            : Correlation.of(teammates, Pair::first, Pair::second),
        teams.size(),
        correlation(teams, team -> team[0], team -> team[1]));
  }

  private Result ofTeams(String name, ToDoubleBiFunction<ValuedMatch, Side> measure) {
    List<double[]> teams = new ArrayList<>();
    for (Halves season : seasons) {
      Map<TeamId, Double> means = new TreeMap<>();
      perMatch(season.first, measure).forEach((team, rate) -> means.put(team, rate.per90()));
      teams.addAll(withLaterLead(means, season));
    }
    return new Result(
        name,
        0,
        Estimate.UNKNOWN,
        Double.NaN,
        teams.size(),
        correlation(teams, team -> team[0], team -> team[1]));
  }

  private static List<Pair> regulars(
      Halves season, ToDoubleFunction<PlayerValue> first, ToDoubleFunction<PlayerValue> second) {
    List<Pair> pairs = new ArrayList<>();
    for (PlayerValue early : season.first.players) {
      for (PlayerValue late : season.second.players) {
        if (Math.min(early.minutes(), late.minutes()) >= LEAST_MINUTES
            && early.player().equals(late.player())
            && early.team().equals(late.team())) {
          pairs.add(new Pair(early, first.applyAsDouble(early), second.applyAsDouble(late)));
        }
      }
    }
    return pairs;
  }

  /** With the mean of each kind of player taken from both figures. */
  private static List<Pair> centred(List<Pair> pairs, Function<PlayerValue, Object> kindOf) {
    Function<Pair, Object> kind = pair -> kindOf.apply(pair.player);
    Map<Object, Double> first =
        pairs.stream().collect(groupingBy(kind, Collectors.averagingDouble(Pair::first)));
    Map<Object, Double> second =
        pairs.stream().collect(groupingBy(kind, Collectors.averagingDouble(Pair::second)));
    return pairs.stream()
        .map(
            pair ->
                new Pair(
                    pair.player,
                    pair.first - first.getOrDefault(kind.apply(pair), 0.0),
                    pair.second - second.getOrDefault(kind.apply(pair), 0.0)))
        .toList();
  }

  private static List<double[]> withLaterLead(Map<TeamId, Double> figures, Halves season) {
    Map<TeamId, Rate> later = perMatch(season.second, ValuedMatch::lead);
    List<double[]> teams = new ArrayList<>();
    figures.forEach(
        (team, figure) -> {
          Rate lead = later.get(team);
          if (lead != null) {
            teams.add(new double[] {figure, lead.per90()});
          }
        });
    return teams;
  }

  private static Map<TeamId, Rate> perMatch(
      Half half, ToDoubleBiFunction<ValuedMatch, Side> measure) {
    Map<TeamId, Rate> rates = new HashMap<>();
    for (ValuedMatch match : half.matches) {
      for (Side side : Side.values()) {
        rates
            .computeIfAbsent(match.sheet().team(side).id(), team -> new Rate())
            .add(measure.applyAsDouble(match, side), 1);
      }
    }
    return rates;
  }

  private static <T> Estimate correlation(
      List<T> cases, ToDoubleFunction<T> x, ToDoubleFunction<T> y) {
    return cases.size() < LEAST_CASES
        ? Estimate.UNKNOWN
        : Bootstrap.STANDARD.estimate(cases, drawn -> Correlation.of(drawn, x, y));
  }
}
