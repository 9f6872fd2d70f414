package dev.touchline.report.match;

import static java.util.Objects.requireNonNull;

import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.Style;
import dev.touchline.match.Note;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Facts;
import dev.touchline.report.page.Facts.Fact;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import dev.touchline.space.pressing.TeamPressing;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A match in numbers, and how far its data can be trusted. */
final class MatchFacts {
  private static final double SECONDS_TO_TRUST = 600;

  private MatchFacts() {}

  static Facts numbers(MatchSubject match) {
    List<Fact> facts = new ArrayList<>();
    double homeShare =
        match.formations().setups(Side.HOME).stream()
            .map(Setup::style)
            .reduce(Style.NONE, Style::plus)
            .ballShare();
    if (!Double.isNaN(homeShare)) {
      long home = Math.round(100 * homeShare);
      facts.add(fact("Possession", side -> (side == Side.HOME ? home : 100 - home) + "%"));
    }
    if (match.sheet().hasEvents()) {
      facts.add(fact("Shots", side -> Words.whole(match.routes(side).shots().size())));
      facts.add(
          fact("Expected goals", side -> Words.decimal(match.routes(side).expectedGoals(), 1)));
      facts.add(fact("Completed passes", side -> Words.whole(match.routes(side).passes())));
      facts.add(fact("Into the final third", side -> Words.whole(match.routes(side).entries())));
    }
    Map<TeamId, Double> pressed =
        match.study().space().pressing(match.alone()).stream()
            .filter(SpaceFigures::isWorthDrawing)
            .collect(
                Collectors.toMap(
                    TeamPressing::team, team -> team.pressing().overall().pressedShare()));
    if (pressed.size() == MatchSubject.SIDES.size()) {
      facts.add(
          fact(
              "Pressure on the ball",
              side -> Words.percent(requireNonNull(pressed.get(match.team(side))))));
    }
    return new Facts(facts);
  }

  /** The doubts that bear on everything in the report. */
  static Notice doubts(MatchSubject match) {
    List<String> doubts = new ArrayList<>(match.study().baseline().warnings(match.sheet()));
    double seconds =
        match.formations().spells().stream().mapToDouble(spell -> spell.pooled().seconds()).sum()
            / MatchSubject.SIDES.size();
    if (match.sheet().hasTracking() && seconds < SECONDS_TO_TRUST) {
      doubts.add(
          seconds == 0
              ? "The tracking holds too little settled play to measure either team's shape."
              : "The shapes rest on only "
                  + Words.play(seconds)
                  + " of play, so take them as a first impression.");
    }
    return new Notice(doubts);
  }

  /** What the files did not say outright, and what was left out of them. */
  static Section provenance(MatchSubject match) {
    List<Terms.Term> terms =
        match.study().baseline().notes(match.sheet()).stream()
            .filter(note -> note.kind() == Note.Kind.INFERRED || note.kind() == Note.Kind.DROPPED)
            .map(note -> new Terms.Term(Words.capitalised(note.topic()), note.detail()))
            .toList();
    return Section.of("About the data", "", Terms.inColumns(terms));
  }

  private static Fact fact(String meaning, Function<Side, String> figure) {
    return new Fact(figure.apply(Side.HOME) + " – " + figure.apply(Side.AWAY), meaning);
  }
}
