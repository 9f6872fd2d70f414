package dev.touchline.backtest;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.prediction.Pool;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.prediction.StartModel;
import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Predicts every side of a history in turn, learning from each round before the next. */
public final class StartReplay {
  private final Pool pool;
  private final Map<Competition, StartModel> models = new HashMap<>();
  private final List<Predicted> predictions = new ArrayList<>();

  record Predicted(LineupCase side, Prediction prediction) {}

  /** Replays the rounds, which may be only some of a history's. */
  public StartReplay(List<History.Round> rounds, Pool pool) {
    this.pool = pool;
    for (History.Round round : rounds) {
      List<Predicted> made = LineupCase.of(round, pool).stream().map(this::predict).toList();
      made.forEach(
          one ->
              model(one.side().competition())
                  .learn(one.prediction(), one.side().match().starters()));
      predictions.addAll(made);
    }
  }

  private Predicted predict(LineupCase side) {
    return new Predicted(
        side,
        model(side.competition())
            .predict(side.earlier(), side.players(), side.match().sheet().kickOff()));
  }

  /** The competition's model as the last round left it. */
  public StartModel model(Competition competition) {
    return models.computeIfAbsent(competition, key -> new StartModel(pool));
  }

  List<Predicted> predictions() {
    return predictions;
  }

  /** Every player's stated chance of starting against whether he did. */
  public List<Reliability> reliability() {
    List<Reliability.Claim> claims = new ArrayList<>();
    for (Predicted one : predictions) {
      TeamMatch match = one.side().match();
      List<PlayerId> starters = match.starters();
      for (Prediction.Chance chance : one.prediction().chances()) {
        claims.add(
            new Reliability.Claim(
                match.sheet(), chance.probability(), starters.contains(chance.player().id())));
      }
    }
    return Reliability.of(claims);
  }
}
