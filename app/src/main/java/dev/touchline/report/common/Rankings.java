package dev.touchline.report.common;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Bars.Bar;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import dev.touchline.report.page.Figure;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PlayerValue;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The top ten players and pairs: the teamwork paper's figures 3 to 6. Lists come best first. */
public enum Rankings {
  /** Each name is followed by its team. */
  ACROSS_TEAMS,
  WITHIN_A_TEAM;

  private static final int TOP = 10;

  /** Chemistry is shown for pairs with this share of the most minutes that any pair had. */
  private static final double REGULAR_SHARE = 0.25;

  public Figure players(List<PlayerValue> players) {
    return figure(
        "top-players",
        "Top players",
        "The value of the passes that each gave or received. A pass counts for more the better its move ended.",
        players.stream().map(one -> bar(one.player().name(), one.team(), one.centrality(), 1)));
  }

  public Figure pairs(List<PairValue> pairs) {
    return figure(
        "top-pairs",
        "Top pairs",
        "The value of their passes to each other. A pass counts for more the better its move ended.",
        pairs.stream()
            .map(pair -> bar(both(pair.first(), pair.second()), pair.team(), pair.value(), 1)));
  }

  public Optional<Figure> chemistry(List<PairChemistry> pairs) {
    double most = pairs.stream().mapToDouble(PairChemistry::minutes).max().orElse(0);
    Stream<Bar> bars =
        pairs.stream()
            .filter(pair -> pair.minutes() >= REGULAR_SHARE * most)
            .map(
                pair ->
                    bar(both(pair.first(), pair.second()), pair.team(), pair.per90().value(), 3)
                        .within(pair.per90().low(), pair.per90().high()));
    String caption =
        "Goal threat added by their passes to each other, per 90 minutes together, with 95%% intervals. Pairs with %s together or more."
            .formatted(Words.count(Math.round(REGULAR_SHARE * most), "minute"));
    return most == 0
        ? Optional.empty()
        : Optional.of(figure("chemistry", "Best chemistry", caption, bars));
  }

  private static String both(Teammate first, Teammate second) {
    return SquadLabels.initialled(first.name()) + ", " + SquadLabels.initialled(second.name());
  }

  private Bar bar(String name, Team team, double value, int places) {
    return new Bar(
        name, this == ACROSS_TEAMS ? team.name() : "", value, Words.decimal(value, places));
  }

  private static Figure figure(String name, String title, String caption, Stream<Bar> bars) {
    return new Figure(
        name, title, caption, Bars.draw(bars.limit(TOP).toList(), Colour.TEAM, Width.HALF));
  }
}
