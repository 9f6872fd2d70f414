package dev.touchline.report.match;

import static java.util.Objects.requireNonNull;

import dev.touchline.drawing.ChanceRace;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.MomentumChart;
import dev.touchline.drawing.Width;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import dev.touchline.value.Momentum;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Both teams' shots, in time and on the pitch, and who was on top. */
final class MatchChances {
  private static final int MOST_CHANCES = 8;

  private MatchChances() {}

  /** Empty without events. */
  static Optional<Figure> momentum(MatchSubject match) {
    if (match.values().isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        new Figure(
            "momentum",
            "Momentum",
            "The threat that each side gained in open play, less the other's, smoothed over a few minutes.",
            MomentumChart.draw(
                match.sheet(), Momentum.through(match.sheet().periods(), match.values()))));
  }

  static Section section(MatchSubject match) {
    List<Part> parts = new ArrayList<>();
    if (!match.shots().isEmpty()) {
      parts.add(
          new Figure(
              "expected-goals",
              "Expected goals",
              "",
              ChanceRace.draw(match.sheet(), match.shots())));
      parts.add(best(match));
      MatchSubject.SIDES.forEach(side -> parts.add(map(match, side)));
    }
    return new Section(
        "Chances",
        "The maps show completed passes into the final third and the box, and shots sized by the chance of scoring. Both teams attack to the right.",
        parts);
  }

  /** Every goal, and the best of the rest. */
  private static Listing best(MatchSubject match) {
    List<Shot> shots =
        match.shots().stream()
            .filter(shot -> shot.action().player() != null)
            .sorted(Comparator.comparing(Shot::scored).thenComparingDouble(Shot::xg).reversed())
            .limit(Math.max(MOST_CHANCES, match.shots().stream().filter(Shot::scored).count()))
            .sorted(Comparator.comparing(shot -> shot.action().at()))
            .toList();
    Table table =
        Table.of(shots)
            .column("Minute", shot -> shot.action().at().minuteLabel())
            .column("Player", shot -> match.squad(shot.action().side()).shortName(shooter(shot)))
            .column("Team", shot -> match.name(shot.action().side()))
            .column(
                "Outcome",
                shot -> Words.of(shot.action().result()) + (shot.isPenalty() ? " (pen.)" : ""))
            .number("xG", 2, Shot::xg)
            .build();
    return new Listing("chances-list", "Goals and best chances", "", Width.HALF, table)
        .linking("Player", shots.stream().map(MatchChances::shooter).toList());
  }

  private static PlayerId shooter(Shot shot) {
    return requireNonNull(shot.action().player());
  }

  private static Figure map(MatchSubject match, Side side) {
    List<Shot> shots = match.shots(side);
    return new Figure(
        "attacks-" + Words.slug(side),
        match.name(side) + " attacking",
        "%s worth %s expected goals."
            .formatted(
                Words.count(shots.size(), "shot"), Words.decimal(match.expectedGoals(side), 1)),
        PassFigures.attacks(
            match.actions(side), shots, match.sheet().pitch(), Colour.of(side), Width.HALF));
  }
}
