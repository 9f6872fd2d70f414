package dev.touchline.web;

import dev.touchline.drawing.Width;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Facts;
import dev.touchline.report.page.Facts.Fact;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.table.Table;
import dev.touchline.web.Career.CallUp;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One player: his record, the roles that he fills, and whom he combines with. */
final class PlayerPage {
  private PlayerPage() {}

  static Page of(Edition edition, Address address) {
    Career career =
        Career.of(edition.names().player(address.subject()), edition.workspace().matches());
    List<MatchSheet> matches = career.callUps().stream().map(CallUp::match).toList();
    List<Page.Neighbour> teams =
        career.callUps().stream()
            .map(callUp -> callUp.team().id())
            .distinct()
            .map(team -> new Page.Neighbour(edition.names().of(team), team))
            .toList();
    return new Page(
        "Player",
        career.name(),
        Words.dotted(
            career.positionName(),
            Words.dates(matches),
            "in " + Words.count(matches.size(), "squad")),
        Sources.of(edition.study(), matches),
        teams,
        List.of(
            Section.opening(facts(career)),
            PlayerRoles.section(career.id(), matches, edition.study().formations()),
            new PlayerPassing(edition, career).section(),
            Section.of("Matches", "", List.of(matches(career)))));
  }

  private static Facts facts(Career career) {
    return new Facts(
        List.of(
            new Fact(Long.toString(career.played()), "Matches"),
            new Fact(Long.toString(career.starts()), "Starts"),
            new Fact(Words.whole(career.minutes()), "Minutes"),
            new Fact(
                Long.toString(career.goals()),
                career.mayLackGoals() ? "Goals, where scorers are named" : "Goals")));
  }

  private static Listing matches(Career career) {
    List<CallUp> latestFirst = new ArrayList<>(career.callUps());
    Collections.reverse(latestFirst);
    Table table =
        Table.of(latestFirst)
            .column("Date", callUp -> Words.date(callUp.match()))
            .column("Match", callUp -> callUp.match().title())
            .column("Part", PlayerPage::part)
            .column(
                "Goals",
                callUp -> callUp.namesScorers() || callUp.goals() > 0 ? callUp.goals() : null)
            .number("Minutes", 0, callUp -> callUp.player().minutes())
            .build();
    return new Listing("match-list", "", "", Width.FULL, table)
        .linking("Match", latestFirst.stream().map(callUp -> callUp.match().id()).toList());
  }

  private static String part(CallUp callUp) {
    if (callUp.player().starter()) {
      return "Started";
    }
    return callUp.played() ? "Came on" : "Unused";
  }
}
