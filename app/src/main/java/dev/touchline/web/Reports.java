package dev.touchline.web;

import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.form;

import dev.touchline.analysis.Study;
import dev.touchline.history.Career;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.history.Standing;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.Pages;
import dev.touchline.report.league.FrontPage;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.player.PlayerPage;
import dev.touchline.report.player.SquadList;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The report's own pages, each with the controls that lead on from it. */
final class Reports {
  private Reports() {}

  /** A season's page, or the list of seasons where the address leaves several to choose from. */
  static Page league(Edition edition, Address address) {
    Study study = edition.study(ScopeForm.scopeOf(address));
    if (study.seasons().size() != 1) {
      return FrontPage.of(edition.workspace());
    }
    Address scoped = scoped(edition, study, address, "/opponent");
    boolean canPick = study.matches().stream().anyMatch(MatchSheet::hasEvents);
    DomContent jobs =
        form(
                Controls.hidden(scoped),
                Controls.menu("Team", "id", Controls.choices(study.teams(), study.names()), ""),
                button("Opposition report"))
            .condWith(canPick, button("Selection board").attr("formaction", "/selection"))
            .withAction("/opponent");
    DomContent data = Controls.linkButton("Data", scoped(edition, study, address, "/data"));
    return withControls(
        new Pages(study).league(), scopeForm(edition, study, address), Controls.row(jobs, data));
  }

  static Page team(Edition edition, Address address) {
    Study study = edition.team(address);
    TeamId team = study.team().orElseThrow();
    Page page = new Pages(study).team(team);
    List<Section> sections = new ArrayList<>(page.sections());
    int matchList = sections.stream().map(Section::heading).toList().lastIndexOf("Matches");
    sections.add(
        matchList < 0 ? sections.size() : matchList,
        Section.of("Squad", "", List.of(SquadList.of(study, team))));
    return withControls(
        page.withSections(sections),
        scopeForm(edition, study, address),
        teamJobs(edition, study, address, "Opposition report", "/opponent"));
  }

  static Page opponent(Edition edition, Address address) {
    Study study = edition.team(address);
    TeamId team = study.team().orElseThrow();
    Pages pages = new Pages(study);
    Map<String, String> readers = new LinkedHashMap<>(Map.of("", "Anybody"));
    readers.putAll(
        Controls.choices(
            Standing.teamsIn(study.peers()).stream()
                .filter(other -> !other.equals(team))
                .sorted(Comparator.comparing(study.names()::of))
                .toList(),
            study.names()));
    address.find("for").ifPresent(typed -> readers.putIfAbsent(typed, typed));
    return withControls(
        address
            .find("for")
            .map(other -> pages.opponent(team, other))
            .orElseGet(() -> pages.opponent(team)),
        scopeForm(
            edition,
            study,
            address,
            Controls.menu("For", "for", readers, address.find("for").orElse(""))),
        teamJobs(edition, study, address, "Team page", "/team"));
  }

  /**
   * A link may name a season in which its player did not play; their own main one is shown then.
   */
  static Page player(Edition edition, Address address) {
    Scope scope = ScopeForm.scopeOf(address);
    Career whole = edition.career(address.subject());
    List<Season> played = whole.bySeason().stream().map(Career::season).toList();
    List<Season> asked = edition.study(scope.withLast(null).withVenue(null)).seasons();
    Season season =
        PlayerPage.mainSeason(
                Career.of(
                        whole.id(),
                        whole.matches().stream()
                            .filter(match -> asked.contains(Season.of(match)))
                            .toList())
                    .orElse(whole))
            .season();
    Seasons seasons = edition.seasons();
    return ScopeForm.of(
            address,
            seasons.titlesWith(match -> played.contains(Season.of(match))),
            seasons.title(season))
        .above(PlayerPage.of(edition.study(scope.withSeason(seasons.title(season))), whole.id()));
  }

  static Page match(Edition edition, Address address) {
    MatchSheet match = edition.match(address);
    Address plain = Address.of(match.id());
    DomContent buttons =
        div(
                Controls.linkButton("Download PDF", plain.with("download", "report.pdf")),
                Controls.linkButton("HTML", plain.with("download", "report.html")))
            .condWith(
                match.hasTracking(),
                Controls.linkButton("Replay", Address.at("/replay").with("id", match.id())));
    return Controls.row(buttons, ClipsForm.of(match, address, edition).html())
        .above(edition.report(match));
  }

  /** Offers the seasons in which the study's team played, or all if it has none. */
  static Controls scopeForm(Edition edition, Study study, Address address, DomContent... more) {
    Seasons seasons = edition.seasons();
    List<String> titles =
        seasons.titlesWith(match -> study.team().map(match::involves).orElse(true));
    return ScopeForm.of(address, titles, seasons.title(latestSeason(study)), more);
  }

  private static Controls teamJobs(
      Edition edition, Study study, Address address, String words, String path) {
    TeamId team = study.team().orElseThrow();
    Address board =
        edition
            .seasons()
            .in(latestSeason(study), Address.selection(team))
            .keeping(List.of("before"), address);
    return Controls.row(
        div(Controls.linkButton(words, scoped(edition, study, address, path)))
            .condWith(study.lineups().canPick(team), Controls.linkButton("Selection board", board))
            .condWith(
                study.lineups().canPick(team),
                Controls.linkButton("Recruitment", new Address("/recruit", board.query()))),
        Controls.linkButton("Data", scoped(edition, study, address, "/data")));
  }

  /** Another page about the same team, if any, and the same matches. */
  private static Address scoped(Edition edition, Study study, Address address, String path) {
    Address plain =
        study.team().map(team -> Address.at(path).with("id", team)).orElse(Address.at(path));
    return (study.seasons().size() == 1
            ? edition.seasons().in(study.seasons().get(0), plain)
            : plain)
        .keeping(ScopeForm.LIMITS, address);
  }

  private static Season latestSeason(Study study) {
    return study.seasons().get(study.seasons().size() - 1);
  }

  private static Page withControls(Page page, Controls scope, Controls jobs) {
    return scope.above(jobs.above(page));
  }
}
