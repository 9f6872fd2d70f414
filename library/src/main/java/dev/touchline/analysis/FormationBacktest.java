package dev.touchline.analysis;

import dev.touchline.formation.accuracy.Accuracy;
import dev.touchline.formation.accuracy.FirstHalf;
import dev.touchline.formation.accuracy.PlantedChanges;
import dev.touchline.formation.accuracy.SourceAgreement;
import dev.touchline.formation.habit.Outing;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlainName;
import dev.touchline.match.Side;
import dev.touchline.typed.Dates;
import dev.touchline.typed.TypedTable;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** How often a study's shapes and changes are read rightly. */
public final class FormationBacktest {
  /** Planting changes holds each match's frames in memory, and more add little. */
  private static final int MOST_PLANTED_MATCHES = 20;

  private static final int MOST_LABELS = 100_000;

  private record SideOnDay(LocalDate day, String team) {}

  private final Study study;
  private final FormationAnalysis formations;

  public FormationBacktest(Study study) {
    this.study = study;
    formations = study.formations();
  }

  /** Actions against declarations and against tracking, and tracking against the team sheets. */
  public List<Accuracy> agreement() {
    List<Accuracy> rows = new ArrayList<>();
    for (ShapeSource reference : List.of(ShapeSource.DECLARED, ShapeSource.TRACKING)) {
      rows.addAll(SourceAgreement.of(reference.toString(), cases(reference)));
    }
    List<Outing> tracked =
        new ArrayList<>(formations.outings(MatchSheet.withTracking(study.matches())));
    tracked.removeIf(outing -> outing.setups().get(0).source() != ShapeSource.TRACKING);
    PlantedChanges.backLines(tracked).ifPresent(rows::add);
    return rows;
  }

  /** Each side that has both actions and the better source. */
  public List<SourceAgreement.Case> cases(ShapeSource reference) {
    List<MatchSheet> both =
        MatchSheet.withEvents(study.matches()).stream().filter(reference::isIn).toList();
    List<MatchFormations> truth = formations.summaries(both, reference);
    List<MatchFormations> read = formations.summaries(both, ShapeSource.EVENTS);
    return IntStream.range(0, both.size())
        .boxed()
        .flatMap(
            index ->
                SourceAgreement.Case.bothSides(both.get(index), truth.get(index), read.get(index)))
        .toList();
  }

  /** Changes from tracking, on halves of the latest matches spliced and shuffled. */
  public List<Accuracy> planted() {
    List<MatchSheet> tracked = MatchSheet.withTracking(study.matches());
    return PlantedChanges.score(
        tracked.stream()
            .skip(Math.max(0, tracked.size() - MOST_PLANTED_MATCHES))
            .flatMap(match -> FirstHalf.of(match, study.baseline().tracking(match)).stream())
            .toList());
  }

  /** Actions against a table of starting formations, {@code date,team,formation}. */
  public List<Accuracy> against(Path labels) {
    Map<SideOnDay, Formation> known = read(labels);
    List<MatchSheet> matches = MatchSheet.withEvents(study.matches());
    List<MatchFormations> read = formations.summaries(matches, ShapeSource.EVENTS);
    List<SourceAgreement.Case> cases = new ArrayList<>();
    for (int index = 0; index < matches.size(); index++) {
      MatchSheet match = matches.get(index);
      for (Side side : Side.values()) {
        Formation formation =
            match
                .date()
                .map(day -> known.get(new SideOnDay(day, PlainName.of(match.team(side).name()))))
                .orElse(null);
        if (formation != null) {
          cases.add(
              new SourceAgreement.Case(
                  match, side, formation, MatchFormations.NONE, read.get(index)));
        }
      }
    }
    return SourceAgreement.of("labels", cases);
  }

  private static Map<SideOnDay, Formation> read(Path file) {
    Map<SideOnDay, Formation> labels = new HashMap<>();
    try (TypedTable table = TypedTable.open(file, "date", "team", "formation")) {
      TypedTable.Column date = table.column("date");
      TypedTable.Column team = table.column("team");
      TypedTable.Column name = table.column("formation");
      while (table.next()) {
        Formation formation =
            Formation.named(table.text(name))
                .filter(Formation::isFullSide)
                .orElseThrow(() -> table.refusal(name, "is not a formation such as 4-4-2, or 442"));
        if (labels.put(new SideOnDay(day(table, date), PlainName.of(table.text(team))), formation)
            != null) {
          throw table.refusal(team, "has two formations on one day");
        }
        if (labels.size() > MOST_LABELS) {
          throw table.refusal("there are more than " + MOST_LABELS + " rows");
        }
      }
    }
    return labels;
  }

  private static LocalDate day(TypedTable table, TypedTable.Column column) {
    List<LocalDate> days = Dates.meantBy(table.text(column));
    if (days.size() != 1) {
      throw table.refusal(
          column,
          days.isEmpty()
              ? "is not a date such as 2018-06-14"
              : "may be " + days.get(0) + " or " + days.get(1) + "; write it as one of those");
    }
    return days.get(0);
  }
}
