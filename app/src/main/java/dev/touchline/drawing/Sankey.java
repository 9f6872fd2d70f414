package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.match.Point;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Ribbons from shapes without the ball, on the left, to shapes with it, on the right. */
public final class Sankey {
  private static final double HEADER = 24;
  private static final double RIBBONS = 230;
  private static final double NODE = 8;
  private static final double LABEL_ROOM = 112;

  /** Between nodes: a line of text, so that the names of thin nodes cannot collide. */
  private static final double GAP = 15;

  /** How often one shape was paired with another. */
  public record Flow(String from, String to, int count) {}

  private final double scale;
  private final Map<String, Integer> sources;
  private final Map<String, Integer> targets;
  private final double height;
  private final Canvas canvas;

  private Sankey(List<Flow> flows, Width width) {
    scale = RIBBONS / flows.stream().mapToInt(Flow::count).sum();
    sources = totals(flows, Flow::from);
    targets = totals(flows, Flow::to);
    height = RIBBONS + GAP * Math.max(sources.size(), targets.size());
    canvas = new Canvas(width, HEADER + height);
  }

  public static Drawing draw(List<Flow> flows, Width width) {
    Sankey sankey = new Sankey(flows, width);
    double right = width.pixels() - LABEL_ROOM;
    Map<String, Double> leaving = sankey.drawNodes(sankey.sources, LABEL_ROOM, Anchor.END);
    Map<String, Double> arriving = sankey.drawNodes(sankey.targets, right, Anchor.START);
    List<Flow> topFirst =
        flows.stream()
            .sorted(
                Comparator.comparing((Flow flow) -> leaving.get(flow.from))
                    .thenComparing(flow -> arriving.get(flow.to)))
            .toList();
    for (Flow flow : topFirst) {
      double thickness = flow.count * sankey.scale;
      sankey.drawRibbon(
          flow,
          new Point(LABEL_ROOM, leaving.merge(flow.from, thickness, Double::sum)),
          new Point(right, arriving.merge(flow.to, thickness, Double::sum)));
    }
    return sankey.canvas.finish();
  }

  /** Returns the top of each node. The anchor says which way the names face. */
  private Map<String, Double> drawNodes(Map<String, Integer> nodes, double edge, Anchor anchor) {
    boolean left = anchor == Anchor.END;
    Colour colour = left ? Colour.WITHOUT_BALL : Colour.WITH_BALL;
    String heading = left ? "Without the ball" : "With the ball";
    canvas.write(heading, edge, HEADER / 2, Lettering.STRONG.in(colour), anchor);
    Map<String, Double> tops = new HashMap<>();
    double gap = (height - RIBBONS) / nodes.size();
    double top = HEADER + gap / 2;
    for (Map.Entry<String, Integer> node : nodes.entrySet()) {
      Box box = new Box(left ? edge - NODE : edge, top, NODE, node.getValue() * scale);
      canvas.add(Element.rectangle(box).fill(colour));
      String count = " (" + node.getValue() + ")";
      double room = LABEL_ROOM - 2 * NODE - Lettering.LABEL.widthOf(count);
      String name = Lettering.LABEL.fit(node.getKey(), room) + count;
      double x = edge + (left ? -1 : 1) * (NODE + 6);
      canvas.write(name, x, box.centre().y(), Lettering.LABEL, anchor);
      tops.put(node.getKey(), top);
      top += box.height() + gap;
    }
    return tops;
  }

  /** The points are the ribbon's lower corners. */
  private void drawRibbon(Flow flow, Point from, Point to) {
    double thickness = flow.count * scale;
    Point upperFrom = new Point(from.x(), from.y() - thickness);
    Point upperTo = new Point(to.x(), to.y() - thickness);
    String outline =
        "M"
            + Element.pair(from)
            + curve(from, to)
            + "L"
            + Element.pair(upperTo)
            + curve(upperTo, upperFrom)
            + "Z";
    double share = flow.count / (double) Objects.requireNonNull(sources.get(flow.from));
    canvas.add(
        Element.path(outline)
            .fill(Colour.MUTED, 0.14 + 0.26 * share)
            .tip(flow.from + " to " + flow.to + ": " + flow.count));
  }

  private static String curve(Point from, Point to) {
    double middle = (from.x() + to.x()) / 2;
    return "C"
        + String.join(
            " ",
            Element.pair(new Point(middle, from.y())),
            Element.pair(new Point(middle, to.y())),
            Element.pair(to));
  }

  /** Largest first. */
  private static Map<String, Integer> totals(List<Flow> flows, Function<Flow, String> end) {
    Map<String, Integer> totals = new LinkedHashMap<>();
    flows.stream()
        .collect(Collectors.groupingBy(end, Collectors.summingInt(Flow::count)))
        .entrySet()
        .stream()
        .sorted(
            Map.Entry.<String, Integer>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .forEach(node -> totals.put(node.getKey(), node.getValue()));
    return totals;
  }
}
