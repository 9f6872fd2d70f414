package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.chance.PairingChances;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How the teams compare at pressing, and what each pairing of shapes gave up. */
final class LeagueDefending {
  private static final int MOST_PAIRINGS = 8;

  private LeagueDefending() {}

  static Section section(Study study) {
    List<MatchSheet> matches = study.matches();
    List<Part> parts = new ArrayList<>();
    List<TeamPressing> teams = TeamByTeam.rows(study, study.space()::pressing, TeamPressing::team);
    for (boolean velocities : List.of(true, false)) {
      List<Bars.Bar> bars =
          teams.stream()
              .filter(
                  team -> team.usesVelocities() == velocities && SpaceFigures.isWorthDrawing(team))
              .map(team -> bar(study, team))
              .sorted(Comparator.comparingDouble(Bars.Bar::value).reversed())
              .toList();
      if (!bars.isEmpty()) {
        parts.add(
            new Figure(
                velocities ? "pressing" : "pressing-sparse",
                "Who presses most",
                "How often the opponent on the ball is under pressure, and how far from their own goal teams press on average."
                    + (velocities ? "" : SpaceFigures.SPARSE),
                Bars.draw(bars, Colour.WITHOUT_BALL, Width.HALF)));
      }
    }
    parts.add(pairings(PairingChances.of(study.chances().matchups(matches))));
    return new Section(teams.isEmpty() ? "Match-ups" : "Defending", "", parts);
  }

  private static Bars.Bar bar(Study study, TeamPressing team) {
    double share = team.pressing().overall().pressedShare();
    return new Bars.Bar(
            study.names().of(team.team()),
            share == 0 ? "" : Words.metres(team.pressing().overall().height()),
            share,
            Words.percent(share))
        .about(team.team());
  }

  private static Listing pairings(List<PairingChances> pairings) {
    Table.Builder<PairingChances> table =
        Table.of(
                pairings.stream()
                    .filter(row -> SpaceFigures.isWorthARow(row.chances()))
                    .limit(MOST_PAIRINGS)
                    .toList())
            .column("Attack", row -> Words.shape(row.attackingShape()))
            .column("Defence", row -> Words.shape(row.defendingShape()));
    return new Listing(
        "pairings",
        "Shape against shape",
        SpaceFigures.CHANCES_CAPTION,
        Width.HALF,
        SpaceFigures.withChances(table, PairingChances::chances));
  }
}
