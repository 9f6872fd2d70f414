package dev.touchline.lineup.search;

import dev.touchline.match.PlayerId;
import java.util.Map;

/**
 * A place in the side.
 *
 * @param name a singular noun for messages and tables, such as "left back"
 * @param fits everyone who may play here; shared rather than copied
 * @param optional whether it may stay empty, which is how "three to five defenders" is written.
 *     Every fit of a side with such slots must be {@linkplain Fit#plain plain}.
 */
public record Slot(String name, Map<PlayerId, Fit> fits, boolean optional) {
  /** A place that must be filled. */
  public Slot(String name, Map<PlayerId, Fit> fits) {
    this(name, fits, false);
  }
}
