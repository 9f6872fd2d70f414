package dev.touchline.formation.position;

import dev.touchline.event.Action;
import dev.touchline.formation.role.Filling;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A team's completed passes in open play between the roles of one formation. Counting by player
 * would put someone who has filled both full-back places in midfield.
 *
 * @param minutes for which the team held the formation
 */
public record RoleNetwork(
    String formation, int matches, double minutes, List<Node> nodes, List<Link> links) {
  /**
   * A role, where it made and received its passes on average.
   *
   * @param player its usual one; nobody is that for two roles
   */
  public record Node(String role, PlayerId player, Point place, int passes) {}

  /** Both directions added, between indices of nodes. */
  public record Link(int first, int second, int passes) {}

  /** One side's positions in a match, and both sides' actions. */
  public record Played(MatchPositions positions, List<Action> actions) {}

  public RoleNetwork {
    nodes = List.copyOf(nodes);
    links = List.copyOf(links);
  }

  /** In the formation that led in most of the matches. */
  public static Optional<RoleNetwork> usual(List<Played> matches) {
    return UsualFormation.among(matches.stream().map(Played::positions).toList()).stream()
        .findFirst()
        .flatMap(usual -> of(usual.formation().name(), matches));
  }

  /** Empty when no pass was made in the formation. A role that never had the ball is left out. */
  public static Optional<RoleNetwork> of(String formation, List<Played> matches) {
    List<List<PositionStint>> held =
        matches.stream()
            .map(
                match ->
                    match.positions.stints().stream()
                        .filter(stint -> stint.formation().equals(formation))
                        .toList())
            .toList();
    List<PositionStint> stints = held.stream().flatMap(List::stream).toList();
    List<String> roles = stints.stream().map(PositionStint::role).distinct().sorted().toList();
    List<Scatter> touches = Stream.generate(Scatter::new).limit(roles.size()).toList();
    int[][] passes = new int[roles.size()][roles.size()];
    for (int match = 0; match < matches.size(); match++) {
      Map<PlayerId, List<PositionStint>> byPlayer =
          held.get(match).stream().collect(Collectors.groupingBy(PositionStint::player));
      for (Action pass : matches.get(match).actions) {
        if (pass.isCompletedPass()
            && pass.restart() == Action.Restart.NONE
            && !Float.isNaN(pass.x() + pass.y() + pass.endX() + pass.endY())) {
          int from = roleOf(pass.player(), pass.at(), byPlayer, roles);
          int to = roleOf(pass.recipient(), pass.at(), byPlayer, roles);
          if (from >= 0 && to >= 0 && from != to) {
            passes[from][to]++;
            touches.get(from).add(pass.x(), pass.y());
            touches.get(to).add(pass.endX(), pass.endY());
          }
        }
      }
    }
    List<PlayerId> players =
        Filling.usualPlayers(
            stints.stream()
                .map(
                    stint ->
                        new Filling(
                            roles.indexOf(stint.role()),
                            stint.player(),
                            stint.interval().duration()))
                .toList(),
            roles.size());
    List<Integer> drawn =
        IntStream.range(0, players.size())
            .filter(role -> touches.get(role).count() > 0)
            .boxed()
            .toList();
    if (drawn.size() < 2) {
      return Optional.empty();
    }
    List<Node> nodes =
        drawn.stream()
            .map(
                role ->
                    new Node(
                        roles.get(role),
                        players.get(role),
                        touches.get(role).spot().mean(),
                        IntStream.of(passes[role]).sum()))
            .toList();
    double minutes =
        stints.stream()
            .filter(stint -> stint.position() == Position.GOALKEEPER)
            .mapToDouble(PositionStint::minutes)
            .sum();
    int played = (int) held.stream().filter(match -> !match.isEmpty()).count();
    return Optional.of(new RoleNetwork(formation, played, minutes, nodes, links(passes, drawn)));
  }

  private static int roleOf(
      @Nullable PlayerId player,
      Moment at,
      Map<PlayerId, List<PositionStint>> byPlayer,
      List<String> roles) {
    for (PositionStint stint : byPlayer.getOrDefault(player, List.of())) {
      if (stint.interval().contains(at)) {
        return roles.indexOf(stint.role());
      }
    }
    return -1;
  }

  private static List<Link> links(int[][] passes, List<Integer> drawn) {
    List<Link> links = new ArrayList<>();
    for (int first = 0; first < drawn.size(); first++) {
      for (int second = first + 1; second < drawn.size(); second++) {
        int both =
            passes[drawn.get(first)][drawn.get(second)]
                + passes[drawn.get(second)][drawn.get(first)];
        if (both > 0) {
          links.add(new Link(first, second, both));
        }
      }
    }
    return links;
  }
}
