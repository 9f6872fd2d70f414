package dev.touchline.web;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.Width;
import dev.touchline.forecast.Forecast;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.Advice;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.Substitutions;
import dev.touchline.lineup.search.SideValue;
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
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.report.page.Terms;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The selection board: the best eleven under a coach's brief, and what it can expect. */
final class SelectionPage {
  private static final int SIDES = 6;
  private static final int LINKS = 8;
  private static final int FEW_MATCHES = 5;
  private static final int SUBSTITUTIONS = 3;

  private final Study study;
  private final SelectionRequest request;
  private final SquadLabels squad;
  private final Selector selector;
  private final Advice advice;
  private final List<Lineup> sides;

  /** Empty without an opponent. */
  private final Map<Lineup, Forecast.Outlook> outlooks = new HashMap<>();

  private SelectionPage(Study study, SelectionRequest request, SquadLabels squad) {
    this.study = study;
    this.request = request;
    this.squad = squad;
    selector = study.lineups().selector(request.brief());
    advice = selector.advice();
    sides = selector.best(SIDES);
    if (request.brief().opponent() != null) {
      study
          .forecasts()
          .against(request.brief(), sides, request.venue())
          .forEach(option -> outlooks.put(option.side(), option.outlook()));
    }
  }

  /**
   * A brief that no side can meet keeps its controls, with the reason where the eleven would be.
   */
  static Page of(Edition edition, Address address) {
    Study study = edition.teamAsOf(address);
    SelectionRequest request = SelectionRequest.of(address, study);
    List<Teammate> added =
        request.brief().signings().stream().map(one -> one.candidate().player()).toList();
    SquadLabels squad = new SquadLabels(request.team(), study.baseline().matches(), added);
    SelectionForm form = new SelectionForm(study, address, request, squad);
    Controls controls;
    List<Section> answer;
    try {
      SelectionPage board = new SelectionPage(study, request, squad);
      answer = board.sections();
      controls = form.controls(board.advice.best().players(), board.inBrief());
    } catch (RefusedException impossible) {
      List<String> reason = List.of(String.valueOf(impossible.getMessage()));
      answer = List.of(Section.opening(new Notice(reason)));
      controls = form.controls(List.of(), reason);
    }
    return controls.above(
        new Page(
            "Selection board",
            study.names().of(request.team()),
            "The best side under your choices",
            Sources.of(study, study.matchesOf(request.team())),
            List.of(new Page.Neighbour("Team page", request.team())),
            answer));
  }

  /** Such as "1 behind". */
  static String score(int lead) {
    return lead == 0 ? "Level" : Math.abs(lead) + (lead > 0 ? " ahead" : " behind");
  }

  private List<Section> sections() {
    List<Part> more = new ArrayList<>(List.of(positions()));
    opposingEleven().ifPresent(more::add);
    more.addAll(List.of(links(), new Terms(request.inWords(study.names(), squad)), alternatives()));
    return List.of(
        Section.opening(doubts(), forecast(), eleven(), surprises(), substitutions()),
        Section.of("", "", more));
  }

  private List<String> inBrief() {
    Forecast.Outlook outlook = outlooks.get(sides.get(0));
    return List.of(
        advice.best().players().stream().map(squad::shortName).collect(joining(", ")),
        advice.verdict() + (outlook == null ? "" : " Win " + Words.chance(outlook.win()) + "."));
  }

  private Notice doubts() {
    List<String> doubts = new ArrayList<>(request.unfound());
    request.caution().ifPresent(doubts::add);
    int matches = MatchSheet.withEvents(study.matchesOf(request.team())).size();
    if (matches < FEW_MATCHES) {
      doubts.add(
          "This rests on only "
              + Words.count(matches, "match")
              + ", so one good move can decide a place.");
    }
    return new Notice(doubts);
  }

  private Figure eleven() {
    Drawing drawing = Elevens.linked(advice.best().picks(), squad, selector.pairValues()::between);
    return new Figure("eleven", "Best eleven", advice.verdict(), drawing);
  }

  private Optional<Figure> opposingEleven() {
    return Optional.ofNullable(request.brief().opponent())
        .filter(study.lineups()::canPredict)
        .map(
            opponent ->
                Elevens.likely(
                    "opponents",
                    study.names().of(opponent) + "'s likely eleven",
                    study,
                    opponent,
                    new SquadLabels(opponent, study.baseline().matches()),
                    Colour.OPPONENT));
  }

  private Listing surprises() {
    Table table =
        Table.of(advice.replacements())
            .column("In", change -> squad.name(change.in().id()))
            .column("For", change -> squad.name(change.out().id()))
            .column("Why", change -> Words.capitalised(change.reason()))
            .build();
    return new Listing("surprises", "Changes to the usual side", "", Width.FULL, table);
  }

  private Listing positions() {
    Table table =
        Table.of(advice.best().picks())
            .column("Position", pick -> Words.capitalised(pick.position()))
            .column("Player", pick -> squad.name(pick.player().id()))
            .column("Note", pick -> Words.capitalised(String.join("; ", advice.doubtsAbout(pick))))
            .number("Minutes", 0, Pick::minutes)
            .build();
    return new Listing("eleven-list", "Who plays where", "", Width.HALF, table)
        .linking("Player", advice.best().players());
  }

  private Facts forecast() {
    Forecast.Outlook outlook = outlooks.get(sides.get(0));
    if (outlook == null) {
      return new Facts(List.of());
    }
    return new Facts(
        List.of(
            new Fact(Words.chance(outlook.win()), "Win"),
            new Fact(Words.chance(outlook.draw()), "Draw"),
            new Fact(Words.chance(outlook.loss()), "Lose"),
            new Fact(Words.decimal(outlook.goals(), 1), "Goals"),
            new Fact(Words.decimal(outlook.goalsAgainst(), 1), "Against"),
            new Fact(Words.whole(outlook.shots()), "Shots"),
            new Fact(Words.whole(outlook.passes()), "Passes")));
  }

  private Listing alternatives() {
    Table.Builder<Lineup> table =
        Table.of(sides.subList(1, sides.size()))
            .column("In", side -> names(side.in()))
            .column("Out", side -> names(side.out()))
            .column("Shape", Lineup::formation)
            .column("Goals a match", side -> Words.signed(side.goals(), 2))
            .column(
                "Note",
                side ->
                    side.isMakeshift()
                        ? "Makeshift"
                        : side.isDistinct() ? "Clearly worse" : "Cannot be told apart");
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

  private Listing substitutions() {
    List<Substitutions.Plan> plans =
        request
            .minute()
            .map(
                minute ->
                    study
                        .forecasts()
                        .substitutions(
                            request.brief(),
                            request.venue(),
                            advice.best().players(),
                            minute,
                            request.lead())
                        .best(SUBSTITUTIONS))
            .orElse(List.of());
    Table table =
        Table.of(plans)
            .column("On", plan -> plan.on().isEmpty() ? "No change" : names(plan.on()))
            .column("Off", plan -> names(plan.off()))
            .column("Shape", Substitutions.Plan::formation)
            .number("Points", 2, plan -> plan.ending().points())
            .build();
    return new Listing(
        "substitutions",
        "Substitutions at " + request.minute().orElse(0) + " minutes",
        score(request.lead()) + ", with this eleven on. Players who are locked in stay on.",
        Width.FULL,
        table);
  }

  private Listing links() {
    record Link(PlayerId first, PlayerId second, double value) {}
    SideValue pairs = selector.pairValues();
    List<PlayerId> players = advice.best().players();
    List<Link> links = new ArrayList<>();
    for (int index = 0; index < players.size(); index++) {
      for (PlayerId second : players.subList(index + 1, players.size())) {
        links.add(new Link(players.get(index), second, pairs.between(players.get(index), second)));
      }
    }
    double total = links.stream().mapToDouble(Link::value).sum();
    List<Link> strongest =
        links.stream()
            .filter(link -> link.value > 0)
            .sorted(Comparator.comparingDouble(Link::value).reversed())
            .limit(LINKS)
            .toList();
    Table table =
        Table.of(strongest)
            .column("Player", link -> squad.name(link.first))
            .column("With", link -> squad.name(link.second))
            .number("Share of all pairs' value, %", 1, link -> 100 * link.value / total)
            .build();
    return new Listing("links", "Strongest links", "", Width.HALF, table)
        .linking("Player", strongest.stream().map(Link::first).toList())
        .linking("With", strongest.stream().map(Link::second).toList());
  }

  private String names(List<Teammate> players) {
    return Words.list(players.stream().map(player -> squad.name(player.id())).toList());
  }
}
