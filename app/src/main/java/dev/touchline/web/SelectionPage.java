package dev.touchline.web;

import static java.util.Objects.requireNonNull;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.Width;
import dev.touchline.forecast.Forecast;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.Selector;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.Elevens;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Facts;
import dev.touchline.report.page.Facts.Fact;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The selection board: the best eleven under a coach's brief, and what it can expect. */
final class SelectionPage {
  private static final int SIDES = 6;
  private static final int LINKS = 11;
  private static final int FEW_MATCHES = 5;

  private record Link(Teammate first, Teammate second, double value) {}

  private final Study study;
  private final SelectionRequest request;
  private final Selector selector;
  private final List<Lineup> sides;

  /** Empty without an opponent. */
  private final Map<Lineup, Forecast.Outlook> outlooks = new HashMap<>();

  private SelectionPage(Study study, SelectionRequest request) {
    this.study = study;
    this.request = request;
    selector = study.lineups().selector(request.brief());
    sides = selector.best(SIDES);
    request.opponent().stream()
        .flatMap(
            opponent ->
                study
                    .forecasts()
                    .against(request.team(), sides, opponent, request.venue())
                    .stream())
        .forEach(option -> outlooks.put(option.side(), option.outlook()));
  }

  /**
   * A brief that no side can meet keeps its controls, with the reason where the eleven would be.
   */
  static Page of(Edition edition, Address address) {
    Study study = edition.teamAsOf(address);
    SelectionRequest request = SelectionRequest.of(address, study.names());
    List<PlayerId> picked = List.of();
    List<Section> answer;
    try {
      SelectionPage board = new SelectionPage(study, request);
      picked = board.best().players();
      answer =
          List.of(
              Section.opening(
                  board.doubts(), board.forecast(), board.eleven(), board.alternatives()),
              Section.opening(board.positions(), board.links()));
    } catch (RefusedException impossible) {
      answer =
          List.of(Section.opening(new Notice(List.of(String.valueOf(impossible.getMessage())))));
    }
    Page page =
        new Page(
            "Selection board",
            study.names().of(request.team()),
            "The side with the most passing value under your choices",
            Sources.of(study, study.matchesOf(request.team())),
            List.of(new Page.Neighbour("Team page", request.team())),
            answer);
    return new SelectionForm(study, address, request, picked).controls().above(page);
  }

  private Lineup best() {
    return sides.get(0);
  }

  private Notice doubts() {
    int matches = MatchSheet.withEvents(study.matchesOf(request.team())).size();
    String doubt =
        "This rests on the passes of only "
            + Words.count(matches, "match")
            + ", so one good move can decide a place.";
    return new Notice(matches < FEW_MATCHES ? List.of(doubt) : List.of());
  }

  private Figure eleven() {
    SquadLabels squad = new SquadLabels(request.team(), study.matchesOf(request.team()));
    Drawing drawing = Elevens.linked(best().picks(), squad, selector.value()::between);

    String caption =
        request.opponent().isEmpty()
            ? "Choose an opponent for a forecast."
            : "The forecast is against the opponent's likeliest side.";
    return new Figure("eleven", "Best eleven", caption, drawing);
  }

  private Listing positions() {
    Table table =
        Table.of(best().picks())
            .column("Position", pick -> Words.capitalised(pick.position()))
            .column("Player", pick -> pick.player().name())
            .column("Note", pick -> pick.standIn() ? "Seldom plays there" : "")
            .number("Minutes", 0, Pick::minutes)
            .build();
    return new Listing("eleven-list", "Who plays where", "", Width.HALF, table)
        .linking("Player", best().players());
  }

  private Facts forecast() {
    Forecast.Outlook outlook = outlooks.get(best());
    if (outlook == null) {
      return new Facts(List.of());
    }
    return new Facts(
        List.of(
            new Fact(Words.chance(outlook.win()), "Win"),
            new Fact(Words.chance(outlook.draw()), "Draw"),
            new Fact(Words.chance(outlook.loss()), "Lose"),
            new Fact(Words.decimal(outlook.goals(), 1), "Goals"),
            new Fact(Words.whole(outlook.shots()), "Shots"),
            new Fact(Words.whole(outlook.passes()), "Passes")));
  }

  private Listing alternatives() {
    Table.Builder<Lineup> table =
        Table.of(sides.subList(1, sides.size()))
            .column("In", side -> Words.names(side.in()))
            .column("Out", side -> Words.names(side.out()))
            .number("Value lost, %", 1, side -> -100 * side.gain() / Math.abs(best().value()));
    if (!outlooks.isEmpty()) {
      table.number("Win, %", 1, side -> 100 * requireNonNull(outlooks.get(side)).win());
    }
    return new Listing(
        "alternatives",
        "Alternatives",
        "The next best sides, by how each differs from the best.",
        Width.FULL,
        table.build());
  }

  private Listing links() {
    List<Teammate> players = best().picks().stream().map(Pick::player).toList();
    List<Link> links = new ArrayList<>();
    for (int index = 0; index < players.size(); index++) {
      Teammate first = players.get(index);
      for (Teammate second : players.subList(index + 1, players.size())) {
        links.add(new Link(first, second, selector.value().between(first.id(), second.id())));
      }
    }
    List<Link> strongest =
        links.stream()
            .filter(link -> link.value > 0)
            .sorted(Comparator.comparingDouble(Link::value).reversed())
            .limit(LINKS)
            .toList();
    Table table =
        Table.of(strongest)
            .column("Player", link -> link.first.name())
            .column("With", link -> link.second.name())
            .number("Share of the side's value, %", 1, link -> 100 * link.value / best().value())
            .build();
    return new Listing("links", "Strongest links", "", Width.HALF, table)
        .linking("Player", strongest.stream().map(link -> link.first.id()).toList())
        .linking("With", strongest.stream().map(link -> link.second.id()).toList());
  }
}
