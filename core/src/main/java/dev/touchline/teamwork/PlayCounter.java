package dev.touchline.teamwork;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.history.MatchPlay;
import dev.touchline.history.PlayerIndex;
import dev.touchline.history.Tally;
import dev.touchline.history.TeamPlay;
import dev.touchline.history.TeamPlay.Involvement;
import dev.touchline.history.TeamPlay.Link;
import dev.touchline.history.TeamPlay.Totals;
import dev.touchline.history.Touches;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.possession.Outcome;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Adds up one side's passages into a {@link TeamPlay}. */
public final class PlayCounter {

  /** Above any player's number, so that two numbers make one key. */
  private static final int KEY_BASE = 1 << 15;

  private final PlayerIndex index = new PlayerIndex();
  private final Map<Integer, Tally> passages = new HashMap<>();
  private final Map<Integer, Touches> touches = new HashMap<>();
  private final Map<Integer, Tally> links = new TreeMap<>();
  private int passes;
  private int shots;
  private int shotsOnTarget;

  private PlayCounter() {}

  public static MatchPlay count(List<Action> actions) {
    PlayCounter home = new PlayCounter();
    PlayCounter away = new PlayCounter();
    for (Passage passage : Passages.split(actions)) {
      (passage.side() == Side.HOME ? home : away).add(passage);
    }
    return new MatchPlay(home.result(), away.result());
  }

  private void add(Passage passage) {
    Tally once = passage.outcome().once();
    BitSet involved = new BitSet();
    for (Action action : passage.actions()) {
      countTotals(action);
      if (action.player() == null) {
        continue;
      }
      int player = index.enrol(action.player());
      involved.set(player);
      if (action.restart() == Restart.NONE && Float.isFinite(action.x() + action.y())) {
        touches.merge(player, Touches.at(action.x(), action.y()), Touches::plus);
      }
      if (Passage.isLink(action)) {
        int recipient = index.enrol(requireNonNull(action.recipient()));
        involved.set(recipient);
        links.merge(player * KEY_BASE + recipient, once, Tally::plus);
      }
    }
    for (int player = involved.nextSetBit(0);
        player >= 0;
        player = involved.nextSetBit(player + 1)) {
      passages.merge(player, once, Tally::plus);
    }
  }

  private void countTotals(Action action) {
    if (action.type() == Action.Type.SHOT) {
      shots++;
      shotsOnTarget += Outcome.ofShot(action) == Outcome.OFF_TARGET ? 0 : 1;
    } else if (action.isOpenPlayPass()) {
      passes++;
    }
  }

  private TeamPlay result() {
    List<Involvement> players = new ArrayList<>();
    for (PlayerId player : index.players()) {
      int number = players.size();
      players.add(
          new Involvement(
              player,
              passages.getOrDefault(number, Tally.NONE),
              touches.getOrDefault(number, Touches.NONE)));
    }
    List<Link> network = new ArrayList<>();
    links.forEach((key, tally) -> network.add(new Link(key / KEY_BASE, key % KEY_BASE, tally)));
    Tally linked = links.values().stream().reduce(Tally.NONE, Tally::plus);
    return new TeamPlay(new Totals(passes, shots, shotsOnTarget, linked), players, network);
  }
}
