package dev.touchline.web;

import static j2html.TagCreator.button;
import static j2html.TagCreator.details;
import static j2html.TagCreator.form;
import static j2html.TagCreator.summary;

import dev.touchline.drawing.Width;
import dev.touchline.history.Scope;
import dev.touchline.match.Side;
import dev.touchline.report.common.Words;
import j2html.tags.DomContent;
import j2html.tags.specialized.FormTag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The controls that choose a page's matches. They are parameters of its address, so downloads
 * follow them.
 */
final class ScopeForm {
  static final String SEASON = "season";

  /** The limits within a season, which a link from one scoped page to another keeps. */
  static final List<String> LIMITS = List.of("from", "before", "last", "venue");

  private ScopeForm() {}

  /** As the command line's options of the same names. */
  static Scope scopeOf(Address address) {
    return Scope.ALL
        .withCompetition(address.find("competition").orElse(null))
        .withSeason(address.find(SEASON).orElse(null))
        .withFrom(address.date("from").orElse(null))
        .withBefore(address.date("before").orElse(null))
        .withLast(address.count("last").orElse(null))
        .withVenue(address.choice("venue", Side.class).orElse(null));
  }

  /**
   * The form, whose download buttons take whatever is typed in it, shown yet or not.
   *
   * @param seasons the titles of those to choose from
   * @param more the page's own fields
   */
  static Controls of(Address address, List<String> seasons, String chosen, DomContent... more) {
    Map<String, String> titles = new LinkedHashMap<>();
    seasons.forEach(title -> titles.put(title, title));
    Map<String, String> venues = new LinkedHashMap<>(Map.of("", "Any"));
    Stream.of(Side.values()).forEach(side -> venues.put(Words.slug(side), Words.of(side)));
    List<String> kept = seasons.size() > 1 ? List.of("id") : List.of("id", "competition", SEASON);
    FormTag fields =
        form(Controls.hidden(Address.LEAGUE.keeping(kept, address)))
            .condWith(seasons.size() > 1, Controls.menu("Season", SEASON, titles, chosen))
            .with(
                Controls.field(address, "From", "from", "date"),
                Controls.field(address, "Before", "before", "date"),
                Controls.field(address, "Last matches", "last", "number"),
                Controls.menu("Venue", "venue", venues, address.find("venue").orElse("")))
            .with(more)
            .with(button("Show").withClass("primary"));
    if (!address.path().equals("/data")) {
      fields.with(download("Download PDF", "report.pdf"), download("HTML", "report.html"));
    }
    return new Controls(
        Width.FULL,
        details(
                summary("Choose matches, or download"),
                fields.withAction(address.path()).withId("scope"))
            .attr("open", "")
            .withClass("scope"));
  }

  private static DomContent download(String words, String file) {
    return button(words).withName("download").withValue(file);
  }
}
