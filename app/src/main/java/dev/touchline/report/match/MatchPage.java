package dev.touchline.report.match;

import dev.touchline.analysis.Study;
import dev.touchline.event.Action;
import dev.touchline.history.Competition;
import dev.touchline.history.Season;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.report.common.AnalystNotes;
import dev.touchline.report.common.MatchList;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Headlines;
import dev.touchline.report.page.Headlines.Headline;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A match report: what its tracking and its events can tell, and nothing of what they cannot. */
public final class MatchPage {
  private MatchPage() {}

  public static Page of(Study study, MatchSheet sheet, List<Action> actions) {
    MatchSubject match = MatchSubject.of(study, sheet, actions);
    MatchShapes shapes = new MatchShapes(match);
    MatchChanges changes = new MatchChanges(match);
    List<Headline> headlines =
        Stream.of(
                shapes.headlines(),
                changes.headlines(),
                MatchDefending.headlines(match),
                MatchDepartures.headlines(match))
            .flatMap(List::stream)
            .toList();
    List<Section> sections = new ArrayList<>();
    sections.add(
        Section.opening(
            Scorers.of(match, Side.HOME), Scorers.of(match, Side.AWAY), MatchFacts.doubts(match)));
    sections.add(
        Section.of(
            "",
            "",
            Stream.of(MatchFacts.numbers(match), MatchChances.momentum(match))
                .flatMap(Optional::stream)
                .toList()));
    sections.add(Section.opening(new Headlines(headlines), AnalystNotes.of(study, sheet.id())));
    sections.add(MatchChances.section(match));
    sections.add(MatchSetPieces.section(match));
    sections.add(MatchPlayers.section(match));
    sections.add(shapes.timelines());
    sections.addAll(changes.sections());
    sections.add(shapes.shapes());
    sections.add(WorstMoments.section(match));
    sections.add(MatchDefending.section(match));
    sections.add(MatchPassing.section(match));
    sections.add(TeamSheets.section(match));
    sections.add(MatchFacts.provenance(match));
    return new Page(
        "Match report",
        Words.result(sheet),
        Words.dotted(
            Words.date(sheet),
            Season.of(sheet).title(),
            Words.round(sheet),
            Competition.onNeutralGround(sheet) ? "Neutral ground" : "",
            MatchList.feeds(sheet)),
        Sources.of(study, match.alone()),
        MatchSubject.SIDES.stream()
            .map(side -> new Page.Neighbour(match.name(side), match.team(side)))
            .toList(),
        sections);
  }
}
