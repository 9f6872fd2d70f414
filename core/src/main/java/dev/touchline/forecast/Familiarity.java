package dev.touchline.forecast;

import dev.touchline.history.History;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.teamwork.OutcomeWeights;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/**
 * How an eleven compares with those that the team usually fields, which its ratings already
 * describe. Both figures are 0 for a usual side, and near 0 while the team has few matches.
 *
 * @param teamwork from the square root of its pair value over the usual
 * @param passing from its players' shares of the team's touches while they are on the pitch
 */
record Familiarity(double teamwork, double passing) {
  static final Familiarity USUAL = new Familiarity(0, 0);

  private static final int MATCHES = 40;
  private static final double FADE = 0.96;
  private static final double IMAGINED_MATCHES = 4;

  static Familiarity of(Fixture.Entry entry, History known, OutcomeWeights weights) {
    List<TeamMatch> all =
        known.of(entry.team()).stream()
            .filter(match -> match.sheet().hasEvents() && match.hasLineup())
            .toList();
    if (all.isEmpty() || entry.eleven().isEmpty()) {
      return USUAL;
    }
    List<TeamMatch> matches = all.subList(Math.max(0, all.size() - MATCHES), all.size());
    List<List<PlayerId>> elevens = matches.stream().map(TeamMatch::starters).toList();
    List<PlayerId> players = elevens.stream().flatMap(List::stream).distinct().toList();
    SideValue pairs = new Valuation(matches, weights).pairs(players, 0);
    Map<PlayerId, Double> shares = passingShares(matches);
    ToDoubleFunction<List<PlayerId>> passing =
        eleven ->
            eleven.stream()
                .mapToDouble(player -> shares.getOrDefault(player, 1.0))
                .average()
                .orElse(1);
    double trust = matches.size() / (matches.size() + IMAGINED_MATCHES);
    double usualPairs = usual(elevens, pairs::of);
    return new Familiarity(
        usualPairs > 0 ? trust * (Math.sqrt(pairs.of(entry.eleven()) / usualPairs) - 1) : 0,
        passing.applyAsDouble(entry.eleven()) - usual(elevens, passing));
  }

  private static double usual(
      List<List<PlayerId>> elevens, ToDoubleFunction<List<PlayerId>> value) {
    double sum = 0;
    double weights = 0;
    for (List<PlayerId> eleven : elevens) {
      sum = FADE * sum + value.applyAsDouble(eleven);
      weights = FADE * weights + 1;
    }
    return sum / weights;
  }

  /** Each player's touches over an even share for his minutes, with one imagined even match. */
  private static Map<PlayerId, Double> passingShares(List<TeamMatch> matches) {
    Map<PlayerId, Double> taken = new HashMap<>();
    Map<PlayerId, Double> even = new HashMap<>();
    for (TeamMatch match : matches) {
      double touches =
          match.play().players().stream().mapToInt(player -> player.touches().count()).sum();
      double minutes = match.team().squad().stream().mapToDouble(Player::minutes).sum();
      if (touches > 0 && minutes > 0) {
        match
            .play()
            .players()
            .forEach(
                player ->
                    taken.merge(
                        player.player(),
                        SideSearch.ELEVEN * player.touches().count() / touches,
                        Double::sum));
        match
            .team()
            .squad()
            .forEach(
                player ->
                    even.merge(
                        player.id(), SideSearch.ELEVEN * player.minutes() / minutes, Double::sum));
      }
    }
    even.replaceAll((player, share) -> (taken.getOrDefault(player, 0.0) + 1) / (share + 1));
    return even;
  }
}
