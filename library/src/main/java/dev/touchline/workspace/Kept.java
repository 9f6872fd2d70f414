package dev.touchline.workspace;

import java.util.Arrays;

/**
 * A kind of per-match result that is computed once and then read from the workspace.
 *
 * @param name in snake case
 * @param version of the algorithm; raise it with any change that alters a result
 * @param type a record made of records, lists, enums, strings and primitives
 * @param inputs whatever the result depends on besides its match, as text
 */
public record Kept<R extends Record>(String name, int version, Class<R> type, String inputs) {
  public Kept(String name, int version, Class<R> type) {
    this(name, version, type, "");
  }

  /** The result under some settings and models, each of which must print all that it holds. */
  public Kept<R> given(Object... settingsAndModels) {
    return new Kept<>(name, version, type, inputs + Arrays.deepToString(settingsAndModels));
  }
}
