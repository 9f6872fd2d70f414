package dev.touchline.report.league;

import static j2html.TagCreator.a;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import dev.touchline.history.Season;
import dev.touchline.history.Standing;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Links;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.workspace.Workspace;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The way in to a workspace that holds several competitions or seasons. */
public final class FrontPage {
  /** A card for each season, the latest first. */
  private record Cards(Map<Season, List<MatchSheet>> seasons) implements Part {
    @Override
    public DomContent html(Links links) {
      List<DomContent> cards = new ArrayList<>();
      seasons.forEach((season, matches) -> cards.add(0, card(season, matches, links)));
      return ul(each(cards.stream())).withClass("seasons");
    }

    private static DomContent card(Season season, List<MatchSheet> matches, Links links) {
      String size =
          Words.dotted(
              Words.count(matches.size(), "match"),
              Words.count(Standing.teamsIn(matches).size(), "team"));
      return li(
          p(links
                  .to(season)
                  .<DomContent>map(address -> a(season.title()).withHref(address))
                  .orElse(text(season.title())))
              .withClass("claim"),
          p(Words.dates(matches)).withClass("evidence"),
          p(size).withClass("evidence"));
    }
  }

  private FrontPage() {}

  public static Page of(Workspace workspace) {
    Map<Season, List<MatchSheet>> seasons = Season.split(workspace.matches());
    Part body =
        seasons.isEmpty()
            ? new Notice(
                List.of("There are no matches here yet. Add some with: touchline import FOLDER"))
            : new Cards(seasons);
    return new Page(
        "Workspace",
        "Competitions",
        "Each season is compared only with itself and the one before",
        Sources.of(workspace.matches(), workspace::idsOf),
        List.of(),
        List.of(Section.opening(body)));
  }
}
