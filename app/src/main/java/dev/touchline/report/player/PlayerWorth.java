package dev.touchline.report.player;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.FormChart;
import dev.touchline.drawing.Width;
import dev.touchline.history.Career;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamSheet;
import dev.touchline.numeric.Estimate;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.value.Percentiles;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.ValuePart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What a player adds in goals: at each club, part by part, and match by match. */
final class PlayerWorth {
  private static final int FORM_MATCHES = 5;

  /**
   * Goals in 90 minutes. A part that cannot be this large, such as a striker's goalkeeping, is left
   * out.
   */
  private static final double NEGLIGIBLE = 0.0005;

  private final Study study;
  private final List<PlayerValue> peers;

  PlayerWorth(Study study) {
    this.study = study;
    peers = study.values().players(study.peers(), study.peers());
  }

  /** Takes the time at one club. Empty without events, or without minutes. */
  Optional<Section> section(Career spell) {
    TeamSheet club = spell.latest().team();
    boolean narrowed = study.scope().differsByTeam() || !study.scope().matches().isEmpty();
    return (narrowed ? study.values().players(spell.matches(), study.peers()) : peers)
        .stream()
            .filter(one -> one.player().equals(spell.id()) && one.team().equals(club.id()))
            .findFirst()
            .map(value -> section(value, club));
  }

  private Section section(PlayerValue player, TeamSheet club) {
    Percentiles ranks = new Percentiles(peers);
    List<Bars.Bar> goals = new ArrayList<>(List.of(goalsBar("In all", player.value())));
    List<Bars.Bar> places =
        new ArrayList<>(List.of(placeBar("In all", player.value(), ranks.of(player))));
    for (ValuePart part : ValuePart.ALL) {
      Estimate share = player.part(part);
      if (Math.max(-share.low(), share.high()) >= NEGLIGIBLE) {
        goals.add(goalsBar(part.label(), share));
        places.add(placeBar(part.label(), share, ranks.of(player, part)));
      }
    }
    String stem = Words.slug(club.id().id());
    String position = player.position().label();
    List<Part> parts = new ArrayList<>();
    parts.add(
        new Figure(
            "value-" + stem,
            "Goals added in 90 minutes",
            "Lines are 95% intervals. With few minutes, a value is drawn towards the average.",
            Bars.draw(goals, Colour.TEAM, Width.HALF)));
    if (!Double.isNaN(ranks.of(player))) {
      String regulars =
          "Among the competition's %ss with %s or more. Unsure: the interval includes the average."
              .formatted(
                  position, Words.count(Math.round(Percentiles.regularMinutes(peers)), "minute"));
      parts.add(
          new Figure(
              "percentiles-" + stem,
              "Percentiles",
              regulars,
              Bars.shares(places, Colour.WITH_BALL, Width.HALF)));
    }
    return new Section(
        "Value at " + club.name(),
        "Against the competition's average %s, over %s."
            .formatted(position, Words.count(Math.round(player.minutes()), "minute")),
        parts);
  }

  private static Bars.Bar goalsBar(String name, Estimate goals) {
    return Bars.Bar.of(Words.capitalised(name), "", goals, Words.signed(goals.value(), 3));
  }

  private static Bars.Bar placeBar(String name, Estimate goals, double percentile) {
    String doubt = goals.low() < 0 && goals.high() > 0 ? "unsure" : "";
    return new Bars.Bar(Words.capitalised(name), doubt, percentile / 100, Words.whole(percentile));
  }

  /** As that match's page gives it; NaN without events or minutes. */
  double goalsAdded(Career.CallUp callUp) {
    double worth = study.values().playerModel().worth();
    return study.values().values(List.of(callUp.match())).stream()
        .flatMap(values -> values.team(callUp.side()).players().stream())
        .filter(player -> player.player().equals(callUp.player().id()))
        .mapToDouble(
            player -> study.values().calibrationAtTheTime(callUp.match()).of(player).inGoals(worth))
        .findFirst()
        .orElse(Double.NaN);
  }

  /** Goals added and minutes, match by match. */
  List<Figure> form(Career career) {
    return Stream.of(
            chart(career, this::goalsAdded, 2)
                .map(
                    chart ->
                        new Figure(
                            "goals-added",
                            "Goals added in each match",
                            "As played: not for 90 minutes, nor against the position's average. A run of a few matches is mostly luck.",
                            chart)),
            chart(career, callUp -> callUp.player().minutes(), 0)
                .map(chart -> new Figure("minutes", "Minutes in each squad", "", chart)))
        .flatMap(Optional::stream)
        .toList();
  }

  /** Empty with fewer than two dated matches to show. */
  private static Optional<Drawing> chart(
      Career career, ToDoubleFunction<Career.CallUp> figure, int decimals) {
    List<FormChart.Entry> entries = new ArrayList<>();
    for (Career.CallUp callUp : career.callUps()) {
      MatchSheet match = callUp.match();
      double value = figure.applyAsDouble(callUp);
      if (match.kickOff() != null && !Double.isNaN(value)) {
        entries.add(
            new FormChart.Entry(
                match.id(),
                Words.date(match),
                match.title() + ": " + Words.decimal(value, decimals),
                value));
      }
    }
    return entries.size() < 2
        ? Optional.empty()
        : Optional.of(FormChart.draw(entries, FORM_MATCHES, Width.HALF));
  }
}
