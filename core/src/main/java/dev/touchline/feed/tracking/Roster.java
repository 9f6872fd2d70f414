package dev.touchline.feed.tracking;

import dev.touchline.feed.MatchListing;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each player a slot, the small number by which frames refer to them. A player whom the
 * metadata does not list is added on first appearing.
 */
public final class Roster {
  /** The slot of an official or an unidentified figure. Frames leave them out. */
  public static final int NOBODY = -1;

  static final int MOST_PLAYERS = 120;
  private static final int SHIRTS = 1000;

  private final MatchSheet sheet;
  private final List<Player> players = new ArrayList<>();
  private final List<Side> sides = new ArrayList<>();
  private final Map<String, Integer> byId = new HashMap<>();
  private final int[] byShirt = new int[2 * SHIRTS];
  private final int listed;

  Roster(MatchSheet sheet) {
    this.sheet = sheet;
    Arrays.fill(byShirt, NOBODY);
    for (Side side : Side.values()) {
      sheet.team(side).squad().forEach(player -> add(side, player));
    }
    listed = players.size();
  }

  /** A negative shirt is nobody. */
  public int byShirt(Side side, int shirt) {
    if (shirt < 0 || shirt >= SHIRTS) {
      return NOBODY;
    }
    int slot = byShirt[shirtIndex(side, shirt)];
    return slot != NOBODY
        ? slot
        : addUnlisted(side, MatchListing.anonymous(sheet.id(), side, shirt), shirt);
  }

  /** For frames that do not say which side a player is on: nobody unless listed. */
  public int byId(String id) {
    return byId.getOrDefault(id, NOBODY);
  }

  /** A negative shirt means none. */
  public int byId(Side side, String id, int shirt) {
    int slot = byId(id);
    if (slot == NOBODY) {
      return id.isEmpty()
          ? byShirt(side, shirt)
          : addUnlisted(side, new PlayerId(sheet.id().vendor(), id), shirt);
    }
    if (sides.get(slot) != side) {
      throw onBothSides(id);
    }
    return slot;
  }

  /**
   * For tables, whose labels may be mere shirt numbers that both sides use. A listed id is kept; a
   * small number is a shirt; anything else is an id.
   */
  public int byLabel(Side side, String label) {
    int slot = byId(label);
    if (slot != NOBODY && sides.get(slot) == side) {
      return slot;
    }
    boolean isShirt =
        !label.isEmpty()
            && label.length() <= 2
            && label.chars().allMatch(digit -> digit >= '0' && digit <= '9');
    return isShirt ? byShirt(side, Integer.parseInt(label)) : byId(side, label, -1);
  }

  /** For vendors that name the goalkeeper in their frames. */
  public void markKeeper(int slot) {
    if (slot != NOBODY && players.get(slot).position() == Position.UNKNOWN) {
      Player was = players.get(slot);
      players.set(slot, was.withPosition(Position.GOALKEEPER));
    }
  }

  int size() {
    return players.size();
  }

  Player player(int slot) {
    return players.get(slot);
  }

  Side side(int slot) {
    return sides.get(slot);
  }

  boolean isListed(int slot) {
    return slot < listed;
  }

  private int addUnlisted(Side side, PlayerId id, int shirt) {
    String name = MatchListing.label(sheet.team(side).name(), id, shirt);
    return add(
        side, new Player(id, name, shirt < 0 ? null : shirt, Position.UNKNOWN, false, List.of()));
  }

  private int add(Side side, Player player) {
    int slot = byId(player.id().id());
    if (slot != NOBODY && sides.get(slot) != side) {
      throw onBothSides(player.id().id());
    }
    if (slot == NOBODY) {
      if (players.size() == MOST_PLAYERS) {
        throw new RefusedException(
            "the match has more than the limit of " + MOST_PLAYERS + " players");
      }
      slot = players.size();
      players.add(player);
      sides.add(side);
      byId.put(player.id().id(), slot);
    }
    Integer shirt = player.shirt();
    if (shirt != null && shirt >= 0 && shirt < SHIRTS) {
      byShirt[shirtIndex(side, shirt)] = slot;
    }
    return slot;
  }

  private static int shirtIndex(Side side, int shirt) {
    return side == Side.HOME ? shirt : SHIRTS + shirt;
  }

  private static RefusedException onBothSides(String id) {
    return new RefusedException("player " + id + " appears on both sides");
  }
}
