package dev.touchline.web;

import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.form;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.span;

import dev.touchline.drawing.Width;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import j2html.tags.DomContent;
import j2html.tags.specialized.DivTag;
import java.util.ArrayList;
import java.util.List;

/** The report's own pages, each with the controls that lead on from it. */
final class Reports {
  private Reports() {}

  static Page league(Edition edition, Address address) {
    List<TeamId> teams = edition.names().teams();
    Page page = edition.pages().league();
    if (teams.isEmpty()) {
      return page;
    }
    boolean canPick = teams.stream().anyMatch(edition.study().lineups()::canPick);
    DomContent jobs =
        form(
                Controls.menu("Team", "id", Controls.choices(teams, edition.names()), ""),
                button("Opposition report"))
            .condWith(canPick, button("Selection board").attr("formaction", "/selection"))
            .withAction("/opponent");
    return Controls.row(jobs).above(page);
  }

  static Page team(Edition edition, Address address) {
    TeamId team = edition.names().team(address.subject());
    DomContent jobs =
        div(Controls.linkButton("Opposition report", Address.at("/opponent").with("id", team)))
            .condWith(
                edition.study().lineups().canPick(team),
                Controls.linkButton("Selection board", Address.selection(team)));
    Page page = edition.pages().team(team);
    List<Section> sections = new ArrayList<>(page.sections());
    int matchList = sections.stream().map(Section::heading).toList().lastIndexOf("Matches");
    sections.add(
        matchList < 0 ? sections.size() : matchList,
        Section.of("Squad", "", List.of(squad(edition, team))));
    return Controls.row(jobs).above(page.withSections(sections));
  }

  static Page opponent(Edition edition, Address address) {
    TeamId team = edition.names().team(address.subject());
    int played = edition.matchesOf(team).size();
    int last = Math.min(played, address.count("last").orElse(played));
    DomContent lastMatches =
        form(
                Controls.subject(team),
                label(
                    span("Last matches"),
                    input()
                        .withType("number")
                        .withName("last")
                        .withMin("1")
                        .withValue(Integer.toString(last))),
                button("Show"))
            .withAction("/opponent");
    DomContent more = Controls.linkButton("Team page", Address.of(team));
    return Controls.row(lastMatches, reportButtons(address).with(more))
        .above(edition.pages().opponent(team, last));
  }

  static Page match(Edition edition, Address address) {
    MatchSheet match = edition.match(address);
    DomContent replay = Controls.linkButton("Replay", Address.at("/replay").with("id", match.id()));
    return Controls.row(
            reportButtons(address).condWith(match.hasTracking(), replay),
            ClipsForm.of(match, address).html())
        .above(edition.pages().match(match));
  }

  private static DivTag reportButtons(Address address) {
    return div(
        Controls.linkButton("Download PDF", address.with("download", "report.pdf")),
        Controls.linkButton("Download HTML", address.with("download", "report.html")));
  }

  private static Listing squad(Edition edition, TeamId team) {
    List<Career> careers = Career.ofSquad(team, edition.matchesOf(team));
    Table table =
        Table.of(careers)
            .column("Player", Career::name)
            .column("Position", Career::positionName)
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
