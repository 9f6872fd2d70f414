package dev.touchline.lineup.prediction;

import dev.touchline.match.PlayerId;
import dev.touchline.numeric.EnumVector;
import dev.touchline.numeric.Family;
import dev.touchline.numeric.Regression;
import dev.touchline.numeric.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Each player's chance of starting, from two logistic regressions: one on the player's own record,
 * and one that corrects it for the teammates' chances.
 *
 * @param squad for a match-day squad that has been named
 * @param known for all who have played for the team
 */
public record StartModel(Stages squad, Stages known) {
  private static final double RIDGE = 2;

  /** The weights of the two regressions, in log-odds. */
  public record Stages(
      SortedMap<StartFeature, Double> own, SortedMap<Rivalry.Feature, Double> rivals) {}

  /** A side that was chosen, and who really started. */
  public record Example(StartCase choice, List<PlayerId> starters) {}

  /** The examples hold both kinds of pool. */
  public static StartModel fit(List<Example> examples) {
    return new StartModel(fit(examples, Pool.SQUAD), fit(examples, Pool.KNOWN));
  }

  private static Stages fit(List<Example> all, Pool kind) {
    List<Example> examples = all.stream().filter(example -> example.choice.kind == kind).toList();
    SortedMap<StartFeature, Double> own =
        fit(StartFeature.ALL, StartFeature::prior, examples, choice -> choice.features);
    return new Stages(
        own, fit(Rivalry.Feature.ALL, feature -> 0, examples, choice -> choice.rivalry(own)));
  }

  private static <E extends Enum<E>> SortedMap<E, Double> fit(
      List<E> names,
      ToDoubleFunction<E> prior,
      List<Example> examples,
      Function<StartCase, List<EnumVector<E>>> features) {
    List<Row> rows = new ArrayList<>();
    for (Example example : examples) {
      List<EnumVector<E>> values = features.apply(example.choice);
      for (int player = 0; player < values.size(); player++) {
        boolean started = example.starters.contains(example.choice.pool.get(player));
        rows.add(Row.of(started ? 1 : 0, values.get(player).toArray()));
      }
    }
    return EnumVector.named(
        names,
        Regression.around(Family.LOGISTIC, EnumVector.of(names, prior).toArray(), RIDGE).fit(rows));
  }

  public Prediction predict(StartCase choice) {
    return new Prediction(
        choice.team, choice.pool, choice.chances(choice.kind == Pool.SQUAD ? squad : known));
  }

  /** The mean log loss of a player's chance; NaN without an example. */
  public double loss(List<Example> examples) {
    return examples.stream()
        .flatMapToDouble(
            example ->
                predict(example.choice).chances().stream()
                    .mapToDouble(
                        chance ->
                            example.starters.contains(chance.player().id())
                                ? chance.probability()
                                : 1 - chance.probability()))
        .map(chance -> -Math.log(chance))
        .average()
        .orElse(Double.NaN);
  }
}
