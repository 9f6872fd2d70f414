package dev.touchline.store;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.feed.Match;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One feed's actions as the columns of their table. They wait for a commit in this form, because a
 * few large arrays cost the garbage collector far less than the actions would.
 */
public final class PackedActions {
  /** In place of a row of the squads. */
  static final int NOBODY = -1;

  /** Each action's player and recipient, as rows of {@link #squads}. */
  final int[] players;

  final int[] recipients;
  final double[] seconds;

  private final List<PlayerId> squads;
  private final int[][] cells;
  private final List<FreezeFrameTable.Row> figures = new ArrayList<>();

  /** The vendor's ids, end to end. An action without one has an empty stretch. */
  private final String eventIds;

  private final int[] idStarts;

  public PackedActions(Match feed) {
    Action[] actions = feed.actions().toArray(Action[]::new);
    cells =
        ActionSchema.COLUMNS.stream().map(column -> column.cellsOf(actions)).toArray(int[][]::new);
    squads = new ArrayList<>(squadsOf(feed.sheet()));
    Map<PlayerId, Integer> rows = new HashMap<>();
    for (int row = 0; row < squads.size(); row++) {
      rows.put(squads.get(row), row);
    }
    players = new int[actions.length];
    recipients = new int[actions.length];
    seconds = new double[actions.length];
    idStarts = new int[actions.length + 1];
    StringBuilder ids = new StringBuilder();
    for (int number = 0; number < actions.length; number++) {
      Action action = actions[number];
      seconds[number] = action.seconds();
      players[number] = rowOf(action.player(), rows);
      recipients[number] = rowOf(action.recipient(), rows);
      String id = action.qualifiers().eventId();
      idStarts[number + 1] = ids.append(id == null ? "" : id).length();
      FreezeFrame frame = action.qualifiers().freezeFrame();
      if (frame != null) {
        for (FreezeFrame.Figure figure : frame.players()) {
          figures.add(new FreezeFrameTable.Row(number, figure));
        }
      }
    }
    eventIds = ids.toString();
  }

  /** The home side's players and then the away side's, which is what a player's row counts. */
  static List<PlayerId> squadsOf(MatchSheet sheet) {
    return Stream.concat(sheet.home().squad().stream(), sheet.away().squad().stream())
        .map(Player::id)
        .toList();
  }

  /** Somebody in neither squad gets a row after them. Such a feed is compared, but never stored. */
  private int rowOf(@Nullable PlayerId player, Map<PlayerId, Integer> rows) {
    if (player == null) {
      return NOBODY;
    }
    Integer row = rows.get(player);
    if (row == null) {
      row = squads.size();
      rows.put(player, row);
      squads.add(player);
    }
    return row;
  }

  public int size() {
    return players.length;
  }

  /** How many players its freeze frames show, all told. */
  public int figureCount() {
    return figures.size();
  }

  List<FreezeFrameTable.Row> figures() {
    return figures;
  }

  List<PlayerId> squads() {
    return squads;
  }

  int[] cellsOf(ActionColumn column) {
    return cells[column.index];
  }

  @Nullable String eventId(int number) {
    int start = idStarts[number];
    return start == idStarts[number + 1] ? null : eventIds.substring(start, idStarts[number + 1]);
  }

  /**
   * A column that is never recorded adds nothing, so a new one leaves old fingerprints as they are.
   */
  void addTo(Fingerprint print) {
    for (ActionColumn column : ActionSchema.COLUMNS) {
      if (isRecorded(cellsOf(column))) {
        print.add(column.name);
        for (int cell : cellsOf(column)) {
          print.add(cell);
        }
      }
    }
    squads.forEach(print::add);
    for (int number = 0; number < size(); number++) {
      print.add(Double.doubleToLongBits(seconds[number]));
      print.add(players[number]).add(recipients[number]).add(idStarts[number + 1]);
    }
    print.add(eventIds);
    for (FreezeFrameTable.Row row : figures) {
      FreezeFrame.Figure figure = row.figure();
      print.add(row.action()).add((figure.teammate() ? 2 : 0) | (figure.keeper() ? 1 : 0));
      print.add(Float.floatToIntBits(figure.x())).add(Float.floatToIntBits(figure.y()));
    }
  }

  private static boolean isRecorded(int[] column) {
    for (int cell : column) {
      if (cell != ActionColumn.UNRECORDED) {
        return true;
      }
    }
    return false;
  }
}
