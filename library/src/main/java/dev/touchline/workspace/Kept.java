package dev.touchline.workspace;

import java.util.Arrays;
import java.util.regex.Pattern;

/**
 * A kind of per-match result that is computed once and then read from the workspace.
 *
 * @param name in snake case
 * @param version of the algorithm; raise it with any change that alters a result
 * @param type a record made of records, lists, enums, strings and primitives
 * @param inputs whatever the result depends on besides its match, as text
 */
public record Kept<R extends Record>(String name, int version, Class<R> type, String inputs) {
  /** How an array, or a class of ours without a {@code toString}, prints. */
  private static final Pattern IDENTITY =
      Pattern.compile("(dev\\.touchline\\.[\\w.$/]+;?|\\[[DFIJZ])@[0-9a-f]+");

  public Kept(String name, int version, Class<R> type) {
    this(name, version, type, "");
  }

  /** The result under some settings and models, each of which must print all that it holds. */
  public Kept<R> given(Object... settingsAndModels) {
    String text = Arrays.deepToString(settingsAndModels);
    if (text.indexOf('@') >= 0 && IDENTITY.matcher(text).find()) {
      throw new IllegalArgumentException("an input of " + name + " does not print what it holds");
    }
    return new Kept<>(name, version, type, inputs + text);
  }

  String job() {
    return "Computing " + name.replace('_', ' ');
  }
}
