package dev.touchline.report.common;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Bars.Bar;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import dev.touchline.report.page.Figure;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.chemistry.PairChemistry;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The top ten pairs, of those with enough evidence. Lists come best first. */
public enum Rankings {
  /** Each name is followed by its team. */
  ACROSS_TEAMS,
  WITHIN_A_TEAM;

  private static final int TOP = 10;

  public Figure pairs(List<PairValue> pairs) {
    List<Teammate> all =
        pairs.stream().flatMap(pair -> Stream.of(pair.first(), pair.second())).distinct().toList();
    return figure(
        "top-pairs",
        "Top pairs",
        "Goals added by their passes to each other in open play, whether or not the moves scored.",
        pairs.stream()
            .filter(PairValue::established)
            .limit(TOP)
            .map(pair -> bar(all, pair.first(), pair.second(), pair.team(), pair.goalsAdded(), 2))
            .toList());
  }

  public Optional<Figure> chemistry(List<PairChemistry> pairs) {
    List<Teammate> all =
        pairs.stream().flatMap(pair -> Stream.of(pair.first(), pair.second())).distinct().toList();
    List<Bar> bars =
        pairs.stream()
            .filter(PairChemistry::established)
            .limit(TOP)
            .map(
                pair ->
                    bar(all, pair.first(), pair.second(), pair.team(), pair.per90().value(), 3)
                        .within(pair.per90().low(), pair.per90().high()))
            .toList();
    String caption =
        "Goals added by their passes to each other, per 90 minutes together, with 95% intervals. Only pairs who often play together.";
    return bars.isEmpty()
        ? Optional.empty()
        : Optional.of(figure("chemistry", "Best chemistry", caption, bars));
  }

  /** It leads to the first player, whose page lists every partner. */
  private Bar bar(
      List<Teammate> all, Teammate first, Teammate second, Team team, double value, int places) {
    return new Bar(
            nameAmong(all, first) + ", " + nameAmong(all, second),
            this == ACROSS_TEAMS ? team.name() : "",
            value,
            Words.decimal(value, places))
        .about(first.id());
  }

  /** With an initial, unless that would be somebody else's name too. */
  private static String nameAmong(List<Teammate> all, Teammate player) {
    String initialled = SquadLabels.initialled(player.name());
    String ending = initialled.substring(initialled.indexOf(' ') + 1);
    boolean shared =
        all.stream()
            .anyMatch(
                other ->
                    other.name().endsWith(ending)
                        && !other.id().equals(player.id())
                        && SquadLabels.initialled(other.name()).equals(initialled));
    return shared ? SquadLabels.readable(player.name()) : initialled;
  }

  private static Figure figure(String name, String title, String caption, List<Bar> bars) {
    return new Figure(name, title, caption, Bars.draw(bars, Colour.TEAM, Width.HALF));
  }
}
