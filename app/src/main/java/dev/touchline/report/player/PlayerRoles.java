package dev.touchline.report.player;

import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Width;
import dev.touchline.formation.role.Filling;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.spell.Spell;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Where tracking shows a player to have stood in the team's shapes. */
final class PlayerRoles {
  /** A role filled for fewer seconds in all is a passing swap. */
  private static final double WORTH_A_ROW = 120;

  private static final double OWN_SIZE = 1.4;

  private record Duty(Phase phase, String shape, String role) {}

  private record Stint(Spell spell, Filling filling) {
    Duty duty() {
      return new Duty(
          spell.phase(),
          Words.shape(spell.formation()),
          spell.pooled().roles().get(filling.role()).label());
    }
  }

  private PlayerRoles() {}

  static Section section(PlayerId player, List<MatchSheet> matches, FormationAnalysis formations) {
    List<Stint> stints =
        formations.spells(MatchSheet.withTracking(matches)).stream()
            .filter(spell -> Words.PHASES.contains(spell.phase()))
            .flatMap(
                spell ->
                    spell.pooled().fillings().stream().map(filling -> new Stint(spell, filling)))
            .filter(stint -> stint.filling.player().equals(player))
            .toList();
    Map<Duty, Double> seconds = new LinkedHashMap<>();
    stints.forEach(stint -> seconds.merge(stint.duty(), stint.filling.seconds(), Double::sum));
    List<Map.Entry<Duty, Double>> longestFirst =
        seconds.entrySet().stream()
            .filter(duty -> duty.getValue() >= WORTH_A_ROW)
            .sorted(Map.Entry.<Duty, Double>comparingByValue().reversed())
            .toList();
    List<Part> parts = new ArrayList<>();
    for (Phase phase : Words.PHASES) {
      longestFirst.stream()
          .map(Map.Entry::getKey)
          .filter(duty -> duty.phase == phase)
          .findFirst()
          .ifPresent(usual -> parts.add(figure(longestOf(usual, stints), matches)));
    }
    parts.add(listing(longestFirst));
    return new Section(
        "Roles from tracking",
        "The usual role in each phase, from the match in which it was held longest. The team attacks up the page, and the ellipse holds two thirds of the role's positions.",
        parts);
  }

  private static Stint longestOf(Duty duty, List<Stint> stints) {
    return stints.stream()
        .filter(stint -> stint.duty().equals(duty))
        .max(Comparator.comparingDouble(stint -> stint.filling.seconds()))
        .orElseThrow();
  }

  private static Figure figure(Stint stint, List<MatchSheet> matches) {
    Duty duty = stint.duty();
    Colour colour = ShapeFigures.colourOf(duty.phase);
    Shape shape = stint.spell.pooled().shape();
    Spot own = shape.spot(stint.filling.role());
    PlayerDot dot =
        new SquadLabels(stint.spell.team(), matches).dot(stint.filling.player(), own.mean());
    return new Figure(
        "role-" + duty.phase,
        "%s: %s in %s"
            .formatted(
                Words.capitalised(Words.phase(duty.phase)),
                duty.role,
                Words.aShape(stint.spell.formation())),
        "",
        PitchDrawing.forShape(ShapeFigures.centreOf(stint.spell.pooled()), Width.THIRD)
            .attackArrow()
            .ellipse(own, colour)
            .players(shape.means().stream().map(PlayerDot::plain).toList(), colour.tint(0.45))
            .players(List.of(dot.sized(OWN_SIZE)), colour)
            .finish());
  }

  private static Listing listing(List<Map.Entry<Duty, Double>> duties) {
    Table table =
        Table.of(duties)
            .column("Ball", duty -> duty.getKey().phase == Phase.IN ? "With" : "Without")
            .column("Shape", duty -> duty.getKey().shape)
            .column("Role", duty -> duty.getKey().role)
            .number("Minutes", 0, duty -> duty.getValue() / 60)
            .build();
    return new Listing(
        "role-list", "Time in each role", "Minutes of open play.", Width.THIRD, table);
  }
}
