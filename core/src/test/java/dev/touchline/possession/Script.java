package dev.touchline.possession;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.List;
import java.util.Locale;

/**
 * Play written as text, an action a line: seconds, player, type, result, restart, and from and to.
 * Players under 100 are the home side's.
 */
public final class Script {
  private Script() {}

  public static List<Action> of(String lines) {
    return lines.lines().map(Script::action).toList();
  }

  private static Action action(String line) {
    String[] words = line.strip().toUpperCase(Locale.ROOT).split(" +", -1);
    float[] places = {0, 0, Float.NaN, Float.NaN};
    for (int word = 5; word < words.length; word++) {
      places[word - 5] = Float.parseFloat(words[word]);
    }
    return new Action(
        1,
        Double.parseDouble(words[0]),
        Integer.parseInt(words[1]) < 100 ? Side.HOME : Side.AWAY,
        new PlayerId("test", words[1]),
        Action.Type.valueOf(words[2]),
        Action.Result.valueOf(words[3]),
        words.length > 4 ? Action.Restart.valueOf(words[4]) : Action.Restart.NONE,
        places[0],
        places[1],
        places[2],
        places[3],
        null,
        Float.NaN,
        Qualifiers.NONE);
  }
}
