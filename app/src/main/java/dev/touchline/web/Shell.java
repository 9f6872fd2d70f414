package dev.touchline.web;

import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.input;
import static j2html.TagCreator.link;
import static j2html.TagCreator.script;
import static j2html.TagCreator.span;

import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.report.page.Html;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Page;
import j2html.tags.DomContent;
import java.util.List;
import java.util.Optional;

/** What the app puts around every page: addresses for its links, the search box and the scripts. */
final class Shell implements Links {
  private final Seasons seasons;
  private final Address address;
  private final Optional<Season> season;

  private Shell(Seasons seasons, Address address, Optional<Season> season) {
    this.seasons = seasons;
    this.address = address;
    this.season = season;
  }

  static Reply around(Page page, Address address, Edition edition) {
    return write(
        page, new Shell(edition.seasons(), address, page.sources().season()), edition.stamp());
  }

  /** For a page that shows nothing of the workspace, which may not even open. */
  static Reply bare(Page page) {
    return write(page, new Shell(new Seasons(List.of()), Address.LEAGUE, Optional.empty()), "");
  }

  private static Reply write(Page page, Shell shell, String stamp) {
    DomContent resources =
        each(
            link().withRel("stylesheet").withHref(Assets.STYLE_SHEET),
            script().withType("module").withSrc(Assets.MAIN_SCRIPT));
    DomContent status = span().withId("status").attr("role", "status").withData("edition", stamp);
    return Reply.text(
        Reply.HTML, Html.write(page, shell, resources, each(status, searchBox(shell.address))));
  }

  private static DomContent searchBox(Address address) {
    return form(input()
            .withType("search")
            .withName("q")
            .withValue(address.find("q").orElse(""))
            .withPlaceholder("Search")
            .attr("aria-label", "Search")
            .attr("aria-keyshortcuts", "/"))
        .withAction("/search")
        .attr("role", "search");
  }

  @Override
  public Optional<String> home() {
    return Optional.of(Address.LEAGUE.toString());
  }

  @Override
  public Optional<String> to(Season other) {
    return Optional.of(seasons.in(other, Address.LEAGUE))
        .filter(league -> !league.equals(Address.LEAGUE))
        .map(Address::toString);
  }

  /** A team or a player is shown in this page's season, and as of the same day. */
  @Override
  public Optional<String> to(VendorId subject) {
    Address plain = Address.of(subject);
    if (subject instanceof MatchId) {
      return Optional.of(plain.toString());
    }
    List<String> limits =
        address.path().equals("/") && subject instanceof TeamId
            ? ScopeForm.LIMITS
            : List.of("before");
    return Optional.of(
        season
            .filter(
                shown ->
                    !(subject instanceof TeamId team)
                        || seasons.matchesOf(shown).stream()
                            .anyMatch(match -> match.involves(team)))
            .map(shown -> seasons.in(shown, plain))
            .orElse(plain)
            .keeping(limits, address)
            .toString());
  }

  @Override
  public Optional<String> download(String file) {
    return Optional.of(address.with("download", file).toString());
  }
}
