package dev.touchline.report.player;

import dev.touchline.analysis.Market;
import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.history.Scope;
import dev.touchline.match.PlayerId;
import dev.touchline.recruit.Prospect;
import dev.touchline.recruit.ProspectFilter;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.time.LocalDate;
import java.util.Collections;
import java.util.List;

/** Those who play most like a player, in any league that was played over the same dates. */
final class SimilarPlayers {
  private static final int SHOWN = 8;

  private SimilarPlayers() {}

  static Section section(Study study, PlayerId player) {
    Study leagues = alongside(study);
    List<Market.Alike> alike =
        leagues
            .recruitment()
            .market(leagues.matches())
            .similar(List.of(player), ProspectFilter.ANYBODY, SHOWN);
    List<Prospect> others = alike.stream().map(Market.Alike::other).toList();
    boolean oneLeague =
        others.stream()
            .allMatch(other -> other.competition().equals(study.seasons().get(0).competition()));
    Table table =
        Table.of(alike)
            .column("Player", row -> SquadLabels.readable(row.other().name()))
            .column("Team", row -> row.other().team().name())
            .column("Competition", row -> oneLeague ? "" : row.other().competition().name())
            .column("Position", row -> Words.position(row.other().position()))
            .column("Age", row -> row.other().age())
            .number("Minutes", 0, row -> row.other().minutes())
            .number("Similarity", 2, Market.Alike::similarity)
            .build();
    Listing listing =
        new Listing("similar", "", "", Width.FULL, table)
            .linking("Player", others.stream().map(Prospect::id).toList())
            .linking("Team", others.stream().map(other -> other.team().id()).toList());
    return Section.of(
        "Similar players",
        "Regulars who do the same things in the same places. That is style, not quality: 1 is the same player, and 0 is anybody.",
        List.of(listing));
  }

  private static Study alongside(Study study) {
    List<LocalDate> days = study.peers().stream().flatMap(match -> match.date().stream()).toList();
    return days.size() < study.peers().size()
        ? study
        : study.with(
            Scope.ALL
                .withFrom(Collections.min(days))
                .withBefore(Collections.max(days).plusDays(1)));
  }
}
