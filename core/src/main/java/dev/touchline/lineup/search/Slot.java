package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import java.util.Map;

/**
 * A place in the side.
 *
 * @param name a singular noun for messages and tables, such as "left back"
 * @param fit who may play here, and how well he suits it. Fit has no say in who is picked, only in
 *     who stands where when the eleven could be arranged in several ways.
 * @param optional whether it may stay empty, which is how "three to five defenders" is written
 */
public record Slot(String name, Map<PlayerId, Double> fit, boolean optional) {
  public Slot {
    fit = Map.copyOf(fit);
  }

  /** A place that must be filled. */
  public Slot(String name, Map<PlayerId, Double> fit) {
    this(name, fit, false);
  }
}
