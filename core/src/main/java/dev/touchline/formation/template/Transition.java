package dev.touchline.formation.template;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.window.Observation;
import dev.touchline.match.MatchId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * How often teams that defended in one template attacked in another (the paper's section 3.1).
 *
 * @param share of the paired windows of that defending template
 */
public record Transition(
    int outTemplate,
    String outFormation,
    int inTemplate,
    String inFormation,
    int windows,
    double share) {

  private record Team(MatchId match, Side side) {}

  private record Link(int outTemplate, String outFormation, int inTemplate, String inFormation) {}

  /**
   * Pairs each defending window with the attacking one of the same players that overlaps it most on
   * the clock. Windows with no close template are left out. The commonest pairing comes first.
   */
  public static List<Transition> among(List<ReadWindow> windows) {
    Map<Team, List<ReadWindow>> byTeam =
        windows.stream()
            .filter(window -> window.reading().known())
            .collect(Collectors.groupingBy(Transition::teamOf));
    List<Link> links = new ArrayList<>();
    for (List<ReadWindow> own : byTeam.values()) {
      own.stream()
          .filter(window -> window.observation().phase() == Phase.OUT)
          .forEach(defending -> link(defending, own).ifPresent(links::add));
    }
    Map<Link, Integer> counts = new LinkedHashMap<>();
    Map<Integer, Integer> totals = new LinkedHashMap<>();
    for (Link link : links) {
      counts.merge(link, 1, Integer::sum);
      totals.merge(link.outTemplate(), 1, Integer::sum);
    }
    return counts.entrySet().stream()
        .map(each -> of(each.getKey(), each.getValue(), totals))
        .sorted(
            Comparator.comparingInt((Transition each) -> -each.windows())
                .thenComparingInt(Transition::outTemplate)
                .thenComparingInt(Transition::inTemplate))
        .toList();
  }

  private static Transition of(Link link, int count, Map<Integer, Integer> totals) {
    return new Transition(
        link.outTemplate(),
        link.outFormation(),
        link.inTemplate(),
        link.inFormation(),
        count,
        count / (double) totals.getOrDefault(link.outTemplate(), count));
  }

  private static Team teamOf(ReadWindow window) {
    return new Team(window.observation().match(), window.observation().side());
  }

  private static Optional<Link> link(ReadWindow defending, List<ReadWindow> own) {
    Observation out = defending.observation();
    Reading from = defending.reading();
    return own.stream()
        .filter(window -> window.observation().phase() == Phase.IN)
        .filter(window -> window.observation().players().equals(out.players()))
        .filter(window -> overlap(window, out) > 0)
        .max(Comparator.comparingDouble(window -> overlap(window, out)))
        .map(ReadWindow::reading)
        .map(to -> new Link(from.template(), from.formation(), to.template(), to.formation()));
  }

  private static double overlap(ReadWindow window, Observation other) {
    return window.observation().interval().overlap(other.interval());
  }
}
