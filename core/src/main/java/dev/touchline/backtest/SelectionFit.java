package dev.touchline.backtest;

import static java.util.Objects.requireNonNull;

import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.Lineups;
import dev.touchline.lineup.goals.MatchCounts;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.lineup.goals.SelectionModel;
import dev.touchline.lineup.goals.SelectionTerm;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.numeric.EnumVector;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import dev.touchline.value.MatchValues;
import dev.touchline.value.PlayerModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Fits the weights of selection to how real elevens surprised, forward in time. */
public final class SelectionFit {
  /** Goals are noisier than chances, but only they show finishing and goalkeeping. */
  private static final double SHARE_OF_GOALS = 0.25;

  /** The mean and the spread of the prior on {@link SelectionModel#openness}. */
  private static final double USUAL_OPENNESS = 0.05;

  private SelectionFit() {}

  /** The part of its side's passes that one player makes in each position. */
  public static SortedMap<Position, Double> passShares(List<Lineups> competitions) {
    SortedMap<Position, Double> made = new TreeMap<>();
    Map<Position, Double> all = new EnumMap<>(Position.class);
    for (Lineups lineups : competitions) {
      for (TeamMatch side : PlayedMatch.sidesOf(lineups.known().matches())) {
        MatchCounts counts = lineups.figures().counts(side.sheet());
        int passes = counts.of(side.side()).passes();
        if (passes == 0) {
          continue;
        }
        for (PlayerId player : side.starters()) {
          Position position = lineups.day().positions(side.sheet()).main(player);
          made.merge(position, (double) counts.of(player).passes(), Double::sum);
          all.merge(position, side.shareOf(player) * passes, Double::sum);
        }
      }
    }
    made.remove(Position.UNKNOWN);
    made.replaceAll((position, passes) -> passes / requireNonNull(all.get(position)));
    return made;
  }

  /** The competitions must be using the {@linkplain SelectionModel#prior prior}. */
  public static SelectionModel fit(SelectionModel prior, List<Lineups> competitions) {
    List<SelectionBacktest.Surprise> matches =
        competitions.stream()
            .flatMap(lineups -> new SelectionBacktest(WalkForward.of(lineups)).surprises().stream())
            .toList();
    if (matches.isEmpty()) {
      throw new RefusedException("Fitting selection needs teams with five or more dated line-ups.");
    }
    double noise =
        matches.stream().mapToDouble(match -> Math.pow(target(match), 2)).average().orElseThrow();
    List<SelectionTerm> terms = SelectionTerm.ALL;
    double[] mean = terms.stream().mapToDouble(prior::weight).toArray();
    double[] precision =
        prior.errors().values().stream().mapToDouble(error -> Math.pow(error, -2)).toArray();
    double[] information = precision.clone();
    List<Row> rows = new ArrayList<>();
    for (SelectionBacktest.Surprise match : matches) {
      double[] lead = lead(match);
      rows.add(Row.of(target(match), lead).weighted(1 / noise));
      Arrays.setAll(information, term -> information[term] + lead[term] * lead[term] / noise);
    }
    return new SelectionModel(
        EnumVector.named(
            terms, new Regression(Family.NORMAL, mean, precision).nonNegativeFrom(0).fit(rows)),
        EnumVector.named(
            terms, DoubleStream.of(information).map(each -> Math.pow(each, -0.5)).toArray()),
        prior.passShares(),
        openness(matches),
        freshLegs(competitions));
  }

  private static double openness(List<SelectionBacktest.Surprise> matches) {
    List<Row> rows =
        matches.stream()
            .map(
                match ->
                    Row.of(
                        match.openness(), 1, match.home().attackers() + match.away().attackers()))
            .toList();
    double[] precision = {1, Math.pow(USUAL_OPENNESS, -2)};
    return new Regression(Family.NORMAL, new double[] {0, USUAL_OPENNESS}, precision)
        .nonNegativeFrom(1)
        .fit(rows)[1];
  }

  /** Each player's rate as a substitute less their rate as a starter, weighted by precision. */
  private static double freshLegs(List<Lineups> competitions) {
    // Goals and nineties as a starter, then as a substitute.
    Map<PlayerId, double[]> sums = new TreeMap<>();
    for (Lineups lineups : competitions) {
      MatchFigures figures = lineups.figures();
      PlayerModel model = figures.playerModel();
      for (TeamMatch side : PlayedMatch.sidesOf(lineups.known().matches())) {
        if (!side.sheet().hasEvents()) {
          continue;
        }
        List<PlayerId> starters = side.starters();
        for (MatchValues.PlayerCredit player : figures.values(side).players()) {
          double[] sum = sums.computeIfAbsent(player.player(), id -> new double[4]);
          int role = starters.contains(player.player()) ? 0 : 2;
          sum[role] += player.credit().inGoals(model.worth());
          sum[role + 1] += player.minutes() / 90;
        }
      }
    }
    double extra = 0;
    double weights = 0;
    for (double[] sum : sums.values()) {
      extra += (sum[2] * sum[1] - sum[0] * sum[3]) / (sum[1] + sum[3]);
      weights += sum[1] * sum[3] / (sum[1] + sum[3]);
    }
    return weights > 0 ? Math.max(0, extra / weights) : 0;
  }

  /** The mean squared surprise that the model in use leaves unexplained; NaN without a match. */
  public static double loss(List<WalkForward> replays) {
    return replays.stream()
        .flatMap(replay -> new SelectionBacktest(replay).surprises().stream())
        .mapToDouble(match -> Math.pow(target(match) - match.lead(SelectionBacktest.Gain::gain), 2))
        .average()
        .orElse(Double.NaN);
  }

  private static double target(SelectionBacktest.Surprise match) {
    return (1 - SHARE_OF_GOALS) * match.chances() + SHARE_OF_GOALS * match.goals();
  }

  private static double[] lead(SelectionBacktest.Surprise match) {
    return Stream.of(SelectionTerm.values())
        .mapToDouble(term -> match.lead(gain -> gain.terms().get(term)))
        .toArray();
  }
}
