package dev.touchline.lineup;

import static java.util.stream.Collectors.toSet;

import dev.touchline.history.Member;
import dev.touchline.history.Squad;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.Slot;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;

/**
 * One player of an eleven.
 *
 * @param place where to draw him, in metres from the centre spot, attacking +x
 * @param minutes played for the team so far
 * @param standIn whether he has seldom or never played in that position
 */
public record Pick(Teammate player, String position, Point place, double minutes, boolean standIn) {
  private static final double KEEPER_X = -46;
  private static final double DEFENCE_X = -28;
  private static final double ATTACK_X = 36;
  private static final double WIDEST_GAP = 19;
  private static final double WIDEST_ROW = 54;

  /** Stands any eleven in their usual lines. */
  public static List<Pick> inLines(List<PlayerId> eleven, Squad squad) {
    List<Pick> picks = new ArrayList<>();
    for (Line line : Line.values()) {
      List<Member> players =
          eleven.stream()
              .map(squad::get)
              .filter(player -> player.line().orElse(Line.MIDFIELD) == line)
              .toList();
      picks.addAll(
          row(
              players,
              Collections.nCopies(players.size(), Layout.label(line)),
              Set.of(),
              line.compareTo(Line.GOAL),
              Line.values().length));
    }
    return picks;
  }

  /** Stands an eleven in a layout that it fits, from the goalkeeper forwards and left to right. */
  static List<Pick> arrange(List<PlayerId> eleven, Layout layout, Squad squad) {
    List<Slot> all = layout.slots();
    SortedMap<Integer, PlayerId> bySlot = new Eleven(eleven, 0).arrangedIn(all);
    List<Pick> picks = new ArrayList<>();
    Set<PlayerId> standIns =
        bySlot.entrySet().stream()
            .filter(
                seat ->
                    all.get(seat.getKey()).fit().getOrDefault(seat.getValue(), 0.0)
                        < Layout.AT_HOME)
            .map(Map.Entry::getValue)
            .collect(toSet());
    int first = 0;
    for (int row = 0; row < layout.rows().size(); row++) {
      List<Slot> slots = layout.rows().get(row);
      SortedMap<Integer, PlayerId> filled = bySlot.subMap(first, first + slots.size());
      List<String> names = filled.keySet().stream().map(slot -> all.get(slot).name()).toList();
      picks.addAll(
          row(
              filled.values().stream().map(squad::get).toList(),
              names,
              standIns,
              row,
              layout.rows().size()));
      first += slots.size();
    }
    return picks;
  }

  /**
   * Players who share a position, such as two centre backs, take the side that they are used to.
   */
  private static List<Pick> row(
      List<Member> players, List<String> positions, Set<PlayerId> standIns, int row, int rows) {
    double x = row == 0 ? KEEPER_X : DEFENCE_X + (ATTACK_X - DEFENCE_X) * (row - 1) / (rows - 2);
    List<Member> leftToRight =
        players.stream()
            .sorted(
                Comparator.comparingInt(
                        (Member player) ->
                            positions.indexOf(positions.get(players.indexOf(player))))
                    .thenComparingDouble(player -> -player.whereabouts().centre().y()))
            .toList();
    double gap = Math.min(WIDEST_GAP, WIDEST_ROW / Math.max(1, players.size() - 1));
    List<Pick> picks = new ArrayList<>();
    for (Member player : leftToRight) {
      Point place = new Point(x, gap * ((players.size() - 1) / 2.0 - picks.size()));
      picks.add(
          new Pick(
              player.teammate(),
              positions.get(picks.size()),
              place,
              player.minutes(),
              standIns.contains(player.teammate().id())));
    }
    return picks;
  }
}
