package dev.touchline.report.player;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.formation.position.PositionAccount;
import dev.touchline.history.Career;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.table.Table;
import java.util.List;

/** Everyone named in a team's squads, those with the most minutes first. */
public final class SquadList {
  private SquadList() {}

  public static Listing of(Study study, TeamId team) {
    List<MatchSheet> matches = study.matchesOf(team);
    List<Career> careers = Career.ofSquad(team, matches);
    SquadLabels squad = new SquadLabels(team, matches);
    PositionAccount positions = study.formations().account(matches);
    Table table =
        Table.of(careers)
            .column("Player", career -> squad.name(career.id()))
            .column("Position", career -> Words.position(positions.main(career.id())))
            .column("Matches", Career::played)
            .column("Starts", Career::starts)
            .column("Goals", Career::goals)
            .number("Minutes", 0, Career::minutes)
            .build();
    String caption =
        careers.stream().anyMatch(Career::mayLackGoals)
            ? "Some matches do not name their scorers, so goals may be missing."
            : "";
    return new Listing("squad-list", "", caption, Width.FULL, table)
        .linking("Player", careers.stream().map(Career::id).toList());
  }
}
