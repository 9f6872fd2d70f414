package dev.touchline.teamwork.chemistry;

import dev.touchline.history.PlayedMatch;
import dev.touchline.match.MatchId;
import dev.touchline.teamwork.chemistry.ChemistryCheck.Halves;
import dev.touchline.teamwork.chemistry.ChemistryModel.Shapes;
import dev.touchline.value.MatchValues;
import dev.touchline.value.Rate;
import dev.touchline.value.Spread;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Fits the {@link ChemistryModel}. */
public final class ChemistryFit {
  private static final double VAGUE = 0.1;
  private static final List<Double> SHAPES_TRIED = List.of(4.0, 8.0, 16.0, 32.0, 64.0, 128.0);

  private ChemistryFit() {}

  /**
   * From each of some seasons' matches with events, in order. The shapes are chosen one after
   * another, by how well each season's first half foretells its second.
   */
  public static ChemistryModel of(
      List<List<PlayedMatch>> seasons, Function<MatchId, MatchValues> valuesOf) {
    ChemistryModel prior = ChemistryModel.PRIOR;
    List<Partnership> pairs = new ArrayList<>();
    List<Rate> sides = new ArrayList<>();
    List<Halves> halves = new ArrayList<>();
    for (List<PlayedMatch> season : seasons) {
      pairs.addAll(Partnership.among(season, valuesOf));
      sides.addAll(new DefendingPairs(season, valuesOf, prior).sides());
      int middle = season.size() / 2;
      halves.add(
          Halves.of(season.subList(0, middle), season.subList(middle, season.size()), valuesOf));
    }
    ChemistryModel model =
        new ChemistryModel(
            boxed(PairRates.fitTypical(pairs, prior, VAGUE)),
            boxed(PairRates.fitPassSize(pairs, prior, VAGUE)),
            prior.shapes(),
            Spread.of(sides),
            Spread.NONE);
    model = tuned(model, halves, (old, shape) -> new Shapes(shape, old.player(), old.team()));
    model = tuned(model, halves, (old, shape) -> new Shapes(old.pair(), shape, old.team()));
    model = tuned(model, halves, (old, shape) -> new Shapes(old.pair(), old.player(), shape));
    List<DefendingPairs> neighbours = new ArrayList<>();
    for (List<PlayedMatch> season : seasons) {
      neighbours.add(new DefendingPairs(season, valuesOf, model));
    }
    return new ChemistryModel(
        model.typical(),
        model.passSize(),
        model.shapes(),
        model.sides(),
        DefendingPairs.spreadOfPairs(neighbours));
  }

  private static ChemistryModel tuned(
      ChemistryModel model, List<Halves> halves, BiFunction<Shapes, Double, Shapes> change) {
    ChemistryModel best = model;
    double least = Double.POSITIVE_INFINITY;
    for (double shape : SHAPES_TRIED) {
      ChemistryModel tried = model.with(change.apply(model.shapes(), shape));
      double error = ChemistryCheck.rootMeanSquaredError(halves, tried);
      if (error < least) {
        best = tried;
        least = error;
      }
    }
    return best;
  }

  /** Of the later matches' regular pairs, as the earlier ones foretell them. */
  public static double error(
      List<PlayedMatch> earlier,
      List<PlayedMatch> later,
      Function<MatchId, MatchValues> valuesOf,
      ChemistryModel model) {
    return ChemistryCheck.rootMeanSquaredError(List.of(Halves.of(earlier, later, valuesOf)), model);
  }

  private static List<Double> boxed(double[] weights) {
    return Arrays.stream(weights).boxed().toList();
  }
}
