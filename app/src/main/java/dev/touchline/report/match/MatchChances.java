package dev.touchline.report.match;

import dev.touchline.drawing.ChanceRace;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.match.Side;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.chance.Routes;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.List;

/** Both teams' shots, in time and on the pitch. */
final class MatchChances {
  /** Expected goals. A smaller gap between the sides is called even. */
  private static final double CLEAR_MARGIN = 0.5;

  private final MatchSubject match;
  private final List<Shot> shots;

  MatchChances(MatchSubject match) {
    this.match = match;
    shots = match.shots();
  }

  List<Finding> findings() {
    if (shots.isEmpty()) {
      return List.of();
    }
    double margin =
        match.routes(Side.HOME).expectedGoals() - match.routes(Side.AWAY).expectedGoals();
    String claim =
        Math.abs(margin) < CLEAR_MARGIN
            ? "The chances were about even."
            : match.name(margin > 0 ? Side.HOME : Side.AWAY) + " had the better chances.";
    List<String> totals =
        MatchSubject.SIDES.stream()
            .map(side -> match.name(side) + ": " + total(match.routes(side)))
            .toList();
    return List.of(new Finding(Topic.CHANCES, claim, String.join(" ", totals)));
  }

  Section section() {
    List<Part> parts = new ArrayList<>();
    if (!shots.isEmpty()) {
      List<ChanceRace.Chance> chances =
          shots.stream()
              .map(
                  shot ->
                      new ChanceRace.Chance(shot.action().side(), shot.action().at(), shot.xg()))
              .toList();
      parts.add(
          new Figure(
              "expected-goals", "Expected goals", "", ChanceRace.draw(match.sheet(), chances)));
      MatchSubject.SIDES.forEach(side -> parts.add(map(side)));
    }
    return new Section(
        "Chances",
        "The maps show completed passes into the final third and the box, and shots sized by the chance of scoring. Both teams attack to the right.",
        parts);
  }

  private Figure map(Side side) {
    Routes routes = match.routes(side);
    return new Figure(
        "attacks-" + Words.slug(side),
        match.name(side) + " attacking",
        total(routes),
        PassFigures.attacks(
            match.actions(side),
            routes.shots(),
            match.sheet().pitch(),
            Colour.of(side),
            Width.HALF));
  }

  private static String total(Routes routes) {
    return "%s worth %s expected goals."
        .formatted(
            Words.count(routes.shots().size(), "shot"), Words.decimal(routes.expectedGoals(), 1));
  }
}
