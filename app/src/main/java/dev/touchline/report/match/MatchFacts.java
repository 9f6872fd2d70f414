package dev.touchline.report.match;

import dev.touchline.analysis.ProfileAnalysis;
import dev.touchline.drawing.Comparison;
import dev.touchline.drawing.Width;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.Style;
import dev.touchline.match.Note;
import dev.touchline.match.Side;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A match in numbers, and how far its data can be trusted. */
final class MatchFacts {
  private static final double SECONDS_TO_TRUST = 600;

  private MatchFacts() {}

  /** Empty when the feeds give no figure for both sides. */
  static Optional<Figure> numbers(MatchSubject match) {
    List<Comparison.Row> rows = new ArrayList<>();
    if (match.sheet().hasEvents()) {
      rows.add(row("Expected goals", match::expectedGoals, xg -> Words.decimal(xg, 1)));
      rows.add(row("Shots", side -> match.shots(side).size(), Words::whole));
      Stream.of("possession", "pass_completion", "field_tilt", "ppda", "defensive_height")
          .forEach(name -> rows.add(measured(match, Measures.named(name))));
    } else {
      rows.add(row("Time on the ball", side -> ballShare(match, side), Words::percent));
    }
    rows.add(row("Pressure on the ball", side -> pressedShare(match, side), Words::percent));
    rows.removeIf(row -> Double.isNaN(row.home() + row.away()));
    return rows.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Figure(
                "numbers", "In numbers", "", Comparison.draw(match.sheet(), rows, Width.HALF)));
  }

  private static Comparison.Row row(
      String name, ToDoubleFunction<Side> value, DoubleFunction<String> written) {
    return new Comparison.Row(
        name, value.applyAsDouble(Side.HOME), value.applyAsDouble(Side.AWAY), written);
  }

  private static Comparison.Row measured(MatchSubject match, Measure measure) {
    return row(
        measure.label(),
        side ->
            match.study().profiles().performances(match.alone(), match.team(side)).stream()
                .mapToDouble(own -> own.value(measure))
                .findFirst()
                .orElse(Double.NaN),
        measure.unit()::format);
  }

  private static double ballShare(MatchSubject match, Side side) {
    double home =
        match.formations().setups(Side.HOME).stream()
            .map(Setup::style)
            .reduce(Style.NONE, Style::plus)
            .ballShare();
    return side == Side.HOME ? home : 1 - home;
  }

  private static double pressedShare(MatchSubject match, Side side) {
    return match.study().space().pressing(match.alone()).stream()
        .filter(team -> team.team().equals(match.team(side)) && SpaceFigures.isWorthDrawing(team))
        .mapToDouble(team -> team.pressing().overall().pressedShare())
        .findFirst()
        .orElse(Double.NaN);
  }

  /** The doubts that bear on everything in the report. */
  static Notice doubts(MatchSubject match) {
    List<String> doubts = new ArrayList<>(match.study().baseline().warnings(match.sheet()));
    ProfileAnalysis.storedWithoutDetail(match.alone()).ifPresent(doubts::add);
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
}
