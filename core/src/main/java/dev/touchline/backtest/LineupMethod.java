package dev.touchline.backtest;

import dev.touchline.lineup.Objective;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The ways to guess the manager's side. */
public enum LineupMethod {
  /** The last side, with its gaps filled by minutes played. */
  PREVIOUS(null),
  /** Those who have played most this season. */
  MOST_MINUTES(null),
  INDIVIDUAL(Objective.INDIVIDUAL),
  PAIRS(Objective.PAIRS),
  TRIOS(Objective.TRIOS),
  /** The likeliest side by each player's chance of starting. */
  PREDICTED(null);

  private final @Nullable Objective objective;

  LineupMethod(@Nullable Objective objective) {
    this.objective = objective;
  }

  /** For the paper's methods, which take the best side by one. */
  Optional<Objective> objective() {
    return Optional.ofNullable(objective);
  }
}
