package dev.touchline.lineup;

import dev.touchline.history.TeamMatch;
import dev.touchline.history.TeamPlay;
import dev.touchline.history.Touches;
import dev.touchline.match.Line;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Where each of a team's players has really played, match by match: the vendor's position where it
 * has a side, and otherwise the place of his touches.
 */
final class PlayedPositions {
  private static final int FEWEST_TOUCHES = 10;
  private static final double ENOUGH_MINUTES = 450;

  // Metres from the long axis, and metres ahead of the side's mean, as seen in Ligue 1 2017/18.
  private static final double WIDE = 18.5;
  private static final double ONE_FLANK = 14;
  private static final double TOUCHLINE = 22;
  private static final double CENTRE_BACK_DEPTH = -11;
  private static final double HOLDING_DEPTH = -4;
  private static final double ATTACKING_DEPTH = 5;

  private static final Set<Position> UNSIDED =
      EnumSet.of(Position.DEFENDER, Position.MIDFIELDER, Position.FORWARD, Position.UNKNOWN);

  private final Map<PlayerId, Map<Post, Double>> minutes = new HashMap<>();

  PlayedPositions(List<TeamMatch> matches) {
    Map<PlayerId, Post> listed = new HashMap<>();
    for (TeamMatch match : matches) {
      double meanX = outfieldMeanX(match.play());
      for (Player player : match.team().squad()) {
        Optional<Post> post = Post.of(player.position());
        post.ifPresent(known -> listed.put(player.id(), known));
        if (UNSIDED.contains(player.position())) {
          post = fromTouches(player, match.play().touchesOf(player.id()), meanX);
        }
        post.ifPresent(known -> credit(player.id(), known, Math.max(1, player.minutes())));
      }
    }
    listed.keySet().removeAll(minutes.keySet());
    listed.forEach((player, post) -> credit(player, post, 1));
  }

  private void credit(PlayerId player, Post post, double played) {
    minutes
        .computeIfAbsent(player, key -> new EnumMap<>(Post.class))
        .merge(post, played, Double::sum);
  }

  private static double outfieldMeanX(TeamPlay play) {
    return play.players().stream()
        .map(TeamPlay.Involvement::touches)
        .filter(
            touches -> touches.count() >= FEWEST_TOUCHES && touches.likeliestLine() != Line.GOAL)
        .mapToDouble(touches -> touches.centre().x())
        .average()
        .orElse(0);
  }

  private static Optional<Post> fromTouches(Player player, Touches touches, double meanX) {
    if (touches.count() < FEWEST_TOUCHES) {
      return Optional.empty();
    }
    Line line = player.position().line().orElseGet(() -> touches.likeliestLine(-meanX));
    return Optional.of(
        post(line, touches.centre().x() - meanX, touches.width(), touches.centre().y()));
  }

  private static Post post(Line line, double depth, double width, double y) {
    boolean left = y > 0;
    boolean defender = line == Line.DEFENCE;
    if (line == Line.GOAL) {
      return Post.GOALKEEPER;
    }
    if (depth < CENTRE_BACK_DEPTH
        && width < TOUCHLINE
        && (defender || depth < CENTRE_BACK_DEPTH + HOLDING_DEPTH)) {
      return Post.CENTRE_BACK;
    }
    if (defender ? width > WIDE : width > TOUCHLINE && depth < ATTACKING_DEPTH) {
      return left ? Post.LEFT_BACK : Post.RIGHT_BACK;
    }
    boolean advanced = depth >= ATTACKING_DEPTH || line == Line.ATTACK;
    boolean oneFlank = Math.abs(y) > ONE_FLANK;
    if (advanced ? width > WIDE || oneFlank : width > WIDE && oneFlank) {
      return left ? Post.LEFT_WINGER : Post.RIGHT_WINGER;
    }
    if (line == Line.ATTACK) {
      return Post.STRIKER;
    }
    if (depth < HOLDING_DEPTH) {
      return defender ? Post.CENTRE_BACK : Post.DEFENSIVE_MIDFIELDER;
    }
    return depth < ATTACKING_DEPTH ? Post.CENTRAL_MIDFIELDER : Post.ATTACKING_MIDFIELDER;
  }

  /** Those who have played there often, each with the share of his time that it took. */
  Map<PlayerId, Double> regulars(Post post) {
    Map<PlayerId, Double> fit = new HashMap<>();
    minutes.forEach(
        (player, played) -> {
          double there = total(played, post::isNaturalFor);
          double share = there / total(played, any -> true);
          if (share >= Layout.AT_HOME || there >= ENOUGH_MINUTES) {
            fit.put(player, Math.max(share, Layout.AT_HOME));
          }
        });
    return fit;
  }

  /** Those who have played there at all, or often next to it. None fits as well as a regular. */
  Map<PlayerId, Double> standIns(Post post) {
    Map<PlayerId, Double> fit = new HashMap<>();
    for (Post neighbour : post.neighbours()) {
      regulars(neighbour).keySet().forEach(player -> fit.put(player, 0.0));
    }
    minutes.forEach(
        (player, played) -> {
          if (total(played, post::isNaturalFor) > 0) {
            fit.put(player, Layout.AT_HOME / 2);
          }
        });
    return fit;
  }

  private static double total(Map<Post, Double> played, Predicate<Post> counted) {
    return played.entrySet().stream()
        .filter(entry -> counted.test(entry.getKey()))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }
}
