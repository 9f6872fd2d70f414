package dev.touchline.report.player;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.history.Career;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamSheet;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import dev.touchline.teamwork.PairValue;
import java.util.List;
import java.util.function.Function;

/** Everybody whom a player exchanged a pass with at one club. */
final class PlayerPartners {
  private PlayerPartners() {}

  /** Takes the time at that club. */
  static Section section(Study study, Career spell) {
    TeamSheet club = spell.latest().team();
    PlayerId player = spell.id();
    SquadLabels squad = new SquadLabels(club.id(), spell.matches());
    List<PairValue> pairs =
        study.teamwork().pairs(spell.matches()).stream()
            .filter(pair -> pair.team().id().equals(club.id()) && pair.passes().total() > 0)
            .filter(pair -> pair.first().id().equals(player) || pair.second().id().equals(player))
            .toList();
    Function<PairValue, PlayerId> partner =
        pair -> (pair.first().id().equals(player) ? pair.second() : pair.first()).id();
    Table table =
        Table.of(pairs)
            .column("Partner", pair -> squad.name(partner.apply(pair)))
            .number("Minutes together", 0, PairValue::minutes)
            .number("Goals added", 2, PairValue::goalsAdded)
            .column("Passes", pair -> pair.passes().total())
            .column("Before a shot", pair -> pair.passes().total() - pair.passes().loss())
            .build();
    Listing listing =
        new Listing(Words.slug("partners " + club.id().id()), "", "", Width.FULL, table)
            .linking("Partner", pairs.stream().map(partner).toList());
    return Section.of(
        "Partners at " + club.name(),
        "Completed passes in both directions, and the goals that those in open play added.",
        List.of(listing));
  }
}
