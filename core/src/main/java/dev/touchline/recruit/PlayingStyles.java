package dev.touchline.recruit;

import dev.touchline.event.Action;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What each player did, and where, in each of some matches. It knows no team, name or age. */
public final class PlayingStyles {
  private final Map<PlayerId, List<Appearance>> appearances = new TreeMap<>();

  /** The counts are never changed once they are here. */
  private static final class Appearance {
    final double minutes;
    final double[] counts;

    Appearance(double minutes, double[] counts) {
      this.minutes = minutes;
      this.counts = counts;
    }
  }

  /**
   * Matches are added earliest first.
   *
   * @param alias the id to file a player under
   */
  public void add(MatchSheet match, List<Action> actions, UnaryOperator<PlayerId> alias) {
    StyleMaps maps = new StyleMaps(match.pitch(), actions);
    for (Side side : Side.values()) {
      for (Player player : match.team(side).squad()) {
        if (player.minutes() > 0) {
          appearances
              .computeIfAbsent(alias.apply(player.id()), id -> new ArrayList<>())
              .add(new Appearance(player.minutes(), maps.of(player.id())));
        }
      }
    }
  }

  /** In order of id. */
  List<PlayerId> players() {
    return List.copyOf(appearances.keySet());
  }

  int matches(PlayerId player) {
    return appearances.getOrDefault(player, List.of()).size();
  }

  double minutes(PlayerId player) {
    return minutes(player, match -> true);
  }

  /** Over the player's matches whose numbers, from 0, are chosen. */
  double minutes(PlayerId player, IntPredicate chosen) {
    return among(player, chosen).mapToDouble(one -> one.minutes).sum();
  }

  double[] style(PlayerId player) {
    return style(player, match -> true);
  }

  /** The root of each cell's count per 90 minutes, whose noise hardly depends on its size. */
  double[] style(PlayerId player, IntPredicate chosen) {
    double[] style = new double[StyleMaps.CELLS];
    among(player, chosen)
        .forEach(one -> Arrays.setAll(style, cell -> style[cell] + one.counts[cell]));
    double nineties = minutes(player, chosen) / 90;
    Arrays.setAll(style, cell -> Math.sqrt(style[cell] / nineties));
    return style;
  }

  private Stream<Appearance> among(PlayerId player, IntPredicate chosen) {
    List<Appearance> all = appearances.getOrDefault(player, List.of());
    return IntStream.range(0, all.size()).filter(chosen).mapToObj(all::get);
  }
}
