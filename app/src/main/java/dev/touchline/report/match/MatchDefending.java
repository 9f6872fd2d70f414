package dev.touchline.report.match;

import dev.touchline.analysis.Names;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.match.Point;
import dev.touchline.match.Side;
import dev.touchline.numeric.ConvexHull;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Headlines;
import dev.touchline.report.page.Headlines.Headline;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.Mover;
import dev.touchline.space.Scene;
import dev.touchline.space.marking.Marker.Style;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.TeamPressing;
import java.util.ArrayList;
import java.util.List;

/** Both teams' blocks at a few instants (the first paper's figure 1), and their pressing. */
final class MatchDefending {
  private static final double SMALL_DOT = 0.45;

  private MatchDefending() {}

  /** Who followed whom, for those who marked one opponent. */
  static List<Headline> headlines(MatchSubject match) {
    List<Headline> headlines = new ArrayList<>();
    for (TeamMarking team : match.study().space().marking(match.alone())) {
      Names names = match.study().names();
      List<String> duels =
          SpaceFigures.markers(team).stream()
              .filter(one -> one.style() == Style.MAN)
              .map(
                  one ->
                      "%s followed %s (%s)"
                          .formatted(
                              names.of(one.player()),
                              names.of(one.mostFollowed().opponent()),
                              Words.percent(one.following().score())))
              .toList();
      if (!duels.isEmpty()) {
        headlines.add(
            new Headline(
                Headlines.Kind.MARKING,
                "%s had %s marking one opponent."
                    .formatted(names.of(team.team()), Words.count(duels.size(), "player")),
                Words.list(duels)
                    + ". The figure is how much of the opponent's movement each copied."));
      }
    }
    return headlines;
  }

  static Section section(MatchSubject match) {
    List<Part> parts = new ArrayList<>();
    for (var scenes : match.study().scenes().of(match.alone())) {
      for (int index = 0; index < scenes.block().size(); index++) {
        parts.add(instant(match, scenes.side(), index + 1, scenes.block().get(index)));
      }
    }
    List<TeamPressing> pressing = match.study().space().pressing(match.alone());
    for (Side side : MatchSubject.SIDES) {
      String name = "pressing-" + Words.slug(side);
      pressing.stream()
          .filter(team -> team.team().equals(match.team(side)))
          .flatMap(
              team ->
                  SpaceFigures.pressing(name, match.name(side) + " pressing", team, Colour.of(side))
                      .stream())
          .forEach(parts::add);
    }
    return new Section(
        "Defending",
        "Each block at a few instants as the ball comes towards its goal, on the left. The outline is the ground that the outfield players cover, the diamond their centre and the yellow dot the ball.",
        parts);
  }

  private static Figure instant(MatchSubject match, Side side, int number, Scene scene) {
    List<Point> places = scene.outfieldDefenders().stream().map(Mover::place).toList();
    Point centre = Point.mean(places);
    ConvexHull hull = ConvexHull.of(places);
    return new Figure(
        Words.slug("block " + side + " " + number),
        scene.at().minuteLabel() + ": " + Words.whole(hull.area()) + " m²",
        match.name(side),
        PitchDrawing.across(match.sheet().pitch(), Width.QUARTER)
            .outline(hull.corners(), Colour.of(side))
            .players(
                places.stream().map(place -> PlayerDot.plain(place).sized(SMALL_DOT)).toList(),
                Colour.of(side))
            .mark(centre, Symbol.DIAMOND, 3.5, Colour.MUTED)
            .ball(scene.ball())
            .finish());
  }
}
