package dev.touchline.web;

import static j2html.TagCreator.each;
import static j2html.TagCreator.form;
import static j2html.TagCreator.input;
import static j2html.TagCreator.link;
import static j2html.TagCreator.script;
import static j2html.TagCreator.span;

import dev.touchline.match.VendorId;
import dev.touchline.report.page.Html;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Page;
import j2html.tags.DomContent;
import java.util.Optional;

/** What the app puts around every page: addresses for its links, the search box and the scripts. */
final class Shell implements Links {
  private final Address address;

  private Shell(Address address) {
    this.address = address;
  }

  /** Takes the stamp of the edition that the page shows; empty if it shows none. */
  static Reply around(Page page, Address address, String stamp) {
    DomContent resources =
        each(
            link().withRel("stylesheet").withHref(Assets.STYLE_SHEET),
            script().withType("module").withSrc(Assets.MAIN_SCRIPT));
    DomContent status = span().withId("status").attr("role", "status").withData("edition", stamp);
    return Reply.text(
        Reply.HTML,
        Html.write(page, new Shell(address), resources, each(status, searchBox(address))));
  }

  private static DomContent searchBox(Address address) {
    return form(input()
            .withType("search")
            .withName("q")
            .withValue(address.find("q").orElse(""))
            .withPlaceholder("Team, player or match")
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
  public Optional<String> to(VendorId subject) {
    return Optional.of(Address.of(subject).toString());
  }

  @Override
  public Optional<String> download(String file) {
    return Optional.of(address.with("download", file).toString());
  }
}
