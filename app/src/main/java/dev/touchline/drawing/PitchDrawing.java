package dev.touchline.drawing;

import dev.touchline.drawing.Element.Anchor;
import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.List;

/** A pitch and what is drawn on it, in metres. Later calls draw on top; shading lies lowest. */
public final class PitchDrawing {
  /** Metres either side of a shape's centre that hold even a stretched team. */
  private static final double SHAPE_REACH = 26;

  private static final double COVERAGE = 0.68;
  private static final double SHIRT_RADIUS = 9.6;
  private static final double DOT_RADIUS = 5.5;
  private static final double BAR_HEIGHT = 6;
  private static final double SHADE_OPACITY = 0.17;

  private final PitchView view;
  private final Canvas canvas;
  private final Element shading = new Element("g");
  private final List<Point> marked = new ArrayList<>();

  private PitchDrawing(PitchView view, PitchView ground) {
    this.view = view;
    this.canvas = new Canvas(view.width(), view.height());
    canvas.add(Ground.draw(ground, shading));
  }

  /** A whole pitch, with +x to the right. */
  public static PitchDrawing across(Pitch pitch, Width width) {
    return of(new PitchView(pitch, width, false, 0, pitch.length() / 2 + PitchView.SURROUND));
  }

  /** A whole pitch, with +x up the page. */
  public static PitchDrawing upright(Pitch pitch, Width width) {
    return between(-pitch.length() / 2, pitch.length() / 2, pitch, width);
  }

  /** The part of a pitch between two values of x, with +x up the page. */
  public static PitchDrawing between(double from, double to, Pitch pitch, Width width) {
    return of(
        new PitchView(pitch, width, true, (from + to) / 2, (to - from) / 2 + PitchView.SURROUND));
  }

  /**
   * For a shape, which attacks up the page. Places are taken from the shape's centre.
   *
   * @param centre the x of the shape's centre on the pitch, which decides the markings behind it
   */
  public static PitchDrawing forShape(double centre, Width width) {
    PitchView view = new PitchView(Pitch.STANDARD, width, true, 0, SHAPE_REACH);
    return new PitchDrawing(view, view.centredOn(centre));
  }

  private static PitchDrawing of(PitchView view) {
    return new PitchDrawing(view, view);
  }

  /** Shades the ground one step darker for each of the levels that the surface reaches. */
  public PitchDrawing shade(Surface surface, Colour colour, double... levels) {
    for (double level : levels) {
      StringBuilder outline = new StringBuilder();
      for (List<Point> loop : Contours.around(surface, level)) {
        outline.append(Element.trace(view.place(loop))).append('Z');
      }
      if (!outline.isEmpty()) {
        shading.with(
            Element.path(outline.toString())
                .attr("fill-rule", "evenodd")
                .fill(colour, SHADE_OPACITY));
      }
    }
    return this;
  }

  /** A rectangle of the pitch with a figure in it, shaded by a strength from 0 to 1. */
  public PitchDrawing zone(
      Point corner, Point opposite, Colour colour, double strength, String text) {
    Box box = Box.between(view.place(corner), view.place(opposite));
    shading.with(Element.rectangle(box).fill(colour, 0.55 * strength).stroke(Colour.PAPER, 1));
    if (!text.isEmpty()) {
      canvas.write(text, box.centre().x(), box.centre().y(), Lettering.STRONG, Anchor.MIDDLE);
    }
    return this;
  }

  public PitchDrawing outline(List<Point> corners, Colour colour) {
    canvas.add(Element.polygon(view.place(corners)).fill(colour, 0.12).stroke(colour, 1, 0.5));
    return this;
  }

  /** The region that holds about two thirds of a player's or a role's positions. */
  public PitchDrawing ellipse(Spot spot, Colour colour) {
    Covariance.Ellipse ellipse = spot.spread().covering(COVERAGE);
    Point centre = view.place(spot.mean());
    double degrees = -Math.toDegrees(ellipse.angle()) - (view.upright() ? 90 : 0);
    canvas.add(
        new Element("ellipse")
            .set("rx", ellipse.majorRadius() * view.scale())
            .set("ry", ellipse.minorRadius() * view.scale())
            .attr(
                "transform",
                "translate(%s) rotate(%s)".formatted(Element.pair(centre), Element.number(degrees)))
            .fill(colour, 0.13)
            .stroke(colour, 0.8, 0.35));
    return this;
  }

  /** A faint line through one unit of a shape, such as its back four. */
  public PitchDrawing unit(List<Point> players, Colour colour) {
    canvas.add(Element.line(view.place(players)).stroke(colour, 2.5, 0.25));
    return this;
  }

  /** A cloud of small marks. */
  public PitchDrawing scatter(List<Point> places, Colour colour) {
    Element cloud = canvas.add(new Element("g").fill(colour, 0.3));
    places.forEach(place -> cloud.with(Element.circle(view.place(place), 2.6)));
    return this;
  }

  /** A line between two players, heavier as its strength goes from 0 to 1. */
  public PitchDrawing link(Point from, Point to, Colour colour, double strength) {
    canvas.add(
        Element.line(view.place(from), view.place(to))
            .stroke(colour, 0.8 + 6.5 * strength, 0.2 + 0.55 * strength));
    return this;
  }

  /** A run with the ball, or any other tie that is not a pass. */
  public PitchDrawing dashes(Point from, Point to, Colour colour) {
    canvas.add(Element.line(view.place(from), view.place(to)).stroke(colour, 1.4).dashed());
    return this;
  }

  /** An arrow, heavier as its strength goes from 0 to 1. */
  public PitchDrawing arrow(Point from, Point to, Colour colour, double strength) {
    canvas.add(
        Arrow.between(view.place(from), view.place(to), 0.9 + 1.3 * strength)
            .fill(colour, 0.3 + 0.65 * strength));
    return this;
  }

  /** A pass, which stops short of the disc of the player who receives it. */
  public PitchDrawing pass(Point from, Point to, Colour colour) {
    Point start = view.place(from);
    double length = start.distanceTo(view.place(to)) - SHIRT_RADIUS;
    if (length > 0) {
      canvas.add(
          Arrow.between(start, Arrow.along(start, view.place(to), length), 1.8).fill(colour));
    }
    return this;
  }

  /**
   * A symbol with a radius in pixels. One that would hide another, as two penalties do, goes beside
   * it.
   */
  public PitchDrawing mark(Point at, Symbol symbol, double radius, Colour colour) {
    Point spot = view.place(at);
    long earlier = marked.stream().filter(other -> other.distanceTo(spot) < radius / 4).count();
    marked.add(spot);
    double aside = radius * Math.ceil(earlier / 2.0) * (earlier % 2 == 0 ? -1 : 1);
    Point centre =
        view.upright()
            ? new Point(spot.x() + aside, spot.y())
            : new Point(spot.x(), spot.y() + aside);
    canvas.add(symbol.at(centre, radius, colour));
    canvas.keepClear(Box.around(centre, 2 * radius, 2 * radius));
    return this;
  }

  public PitchDrawing ball(Point at) {
    canvas.add(Element.circle(view.place(at), 3.6).fill(Colour.BALL).stroke(Colour.INK, 1.2));
    return this;
  }

  /** Discs with shirt numbers and names. A number that another disc would cover is left out. */
  public PitchDrawing players(List<PlayerDot> players, Colour colour) {
    boolean narrow = view.width().pixels() < Width.HALF.pixels();
    Lettering names = narrow ? Lettering.NOTE.in(Colour.INK) : Lettering.LABEL;
    for (PlayerDot player : players) {
      Point centre = view.place(player.at());
      double radius =
          Math.sqrt(player.size()) * (player.shirt().isEmpty() ? DOT_RADIUS : SHIRT_RADIUS);
      canvas.add(
          Element.circle(centre, radius).fill(colour).stroke(Colour.PAPER, 1.2).tip(player.name()));
      // A name such as "Home 7" adds nothing to its shirt, so it gives way where room is short.
      boolean redundant = narrow && player.name().endsWith(" " + player.shirt());
      canvas.label(redundant ? "" : player.name(), centre, radius, names, player.player());
    }
    for (PlayerDot player : players) {
      if (!player.shirt().isEmpty() && hasRoomForShirt(player, players)) {
        Point centre = view.place(player.at());
        canvas.add(Element.text(player.shirt(), centre, Lettering.SHIRT, Anchor.MIDDLE));
      }
    }
    return this;
  }

  /** A small arrow on the grass that shows the way of attack, which is +x. */
  public PitchDrawing attackArrow() {
    double edge = PitchView.SURROUND / 2 + view.pitch().width() / 2;
    double side = view.upright() ? edge : -edge;
    return arrow(
        new Point(view.middle() - 5, side), new Point(view.middle() + 5, side), Colour.MUTED, 0.5);
  }

  /** A bar along the foot of the drawing, divided between two colours. */
  public PitchDrawing splitBar(double leftShare, Colour left, Colour right) {
    double top = view.height() - BAR_HEIGHT;
    double length = view.width().pixels();
    canvas.add(Element.rectangle(new Box(0, top, length, BAR_HEIGHT)).fill(right.tint(0.6)));
    canvas.add(Element.rectangle(new Box(0, top, leftShare * length, BAR_HEIGHT)).fill(left));
    return this;
  }

  public PitchDrawing key(Symbol symbol, Colour colour, String text) {
    canvas.key(symbol, colour, text);
    return this;
  }

  public Drawing finish() {
    return canvas.finish();
  }

  private boolean hasRoomForShirt(PlayerDot player, List<PlayerDot> players) {
    double room = 1.6 * SHIRT_RADIUS / view.scale();
    return players.stream().filter(other -> other.at().distanceTo(player.at()) < room).count() == 1;
  }
}
