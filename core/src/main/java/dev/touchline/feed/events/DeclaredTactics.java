package dev.touchline.feed.events;

import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.Player.Placement;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.TeamSheet.Declaration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Collects the formations and positions that a vendor declares for one team, in order of time. */
public final class DeclaredTactics {
  private final List<Declaration> formations = new ArrayList<>();
  private final Map<PlayerId, List<Placement>> placements = new HashMap<>();

  /** A label such as 4231, 4-2-3-1 or "5-4-1 (flat)", with hyphens; null for any other text. */
  public static @Nullable String formation(String label) {
    String lines = label.replaceFirst("[\\s(].*", "").replace("-", "").replaceFirst("0$", "");
    return lines.matches("[1-6]{2,5}") ? String.join("-", lines.split("")) : null;
  }

  public void declare(Moment from, String label) {
    String formation = formation(label);
    if (formation != null && isInPlay(from)) {
      append(
          formations, new Declaration(from, formation), Declaration::from, Declaration::formation);
    }
  }

  public void place(Moment from, PlayerId player, Position position) {
    if (position != Position.UNKNOWN && isInPlay(from)) {
      List<Placement> known = placements.computeIfAbsent(player, unused -> new ArrayList<>());
      append(known, new Placement(from, position), Placement::from, Placement::position);
    }
  }

  /** The team with all that was declared. A player is listed in the first position taken up. */
  public TeamSheet appliedTo(TeamSheet team) {
    String first = formations.isEmpty() ? team.listedFormation() : formations.get(0).formation();
    List<Player> squad = team.squad().stream().map(this::placed).toList();
    return new TeamSheet(team.id(), team.name(), first, squad, team.coach(), formations);
  }

  private Player placed(Player player) {
    List<Placement> known = placements.get(player.id());
    return known == null
        ? player
        : new Player(
            player.id(),
            player.name(),
            player.shirt(),
            known.get(0).position(),
            player.starter(),
            player.onPitch(),
            player.biography(),
            known);
  }

  private static boolean isInPlay(Moment moment) {
    return PlayOrder.isInPlay(moment.period(), moment.seconds());
  }

  /** Keeps changes only. Of two entries for one moment, the later stands. */
  private static <T> void append(
      List<T> timeline, T entry, Function<T, Moment> from, Function<T, Object> value) {
    timeline.removeIf(earlier -> !from.apply(earlier).isBefore(from.apply(entry)));
    if (timeline.isEmpty()
        || !value.apply(timeline.get(timeline.size() - 1)).equals(value.apply(entry))) {
      timeline.add(entry);
    }
  }
}
