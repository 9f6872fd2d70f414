package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Checks everybody in the events against the squads. Somebody in neither joins the side acted for;
 * an action credited to one of the opponents is credited to nobody.
 */
final class SquadCheck {
  private final MatchSheet listed;
  private final Map<PlayerId, Player> directory;
  private final FeedNotes notes;
  private final Map<PlayerId, Side> sides = new HashMap<>();
  private final List<Player> members = new ArrayList<>();

  SquadCheck(MatchSheet listed, Map<PlayerId, Player> directory, FeedNotes notes) {
    this.listed = listed;
    this.directory = directory;
    this.notes = notes;
    for (Side side : Side.values()) {
      for (Player player : listed.team(side).squad()) {
        if (sides.putIfAbsent(player.id(), side) == null) {
          members.add(player);
        }
      }
    }
  }

  List<Action> admitActors(List<Action> play) {
    int listedPlayers = members.size();
    int miscredited = 0;
    List<Action> checked = new ArrayList<>(play.size());
    for (Action action : play) {
      PlayerId player = admit(action.player(), action.side());
      PlayerId recipient =
          action.isCompletedPass() ? admit(action.recipient(), action.side()) : null;
      boolean credited = Objects.equals(player, action.player());
      miscredited += credited ? 0 : 1;
      checked.add(
          credited && Objects.equals(recipient, action.recipient())
              ? action
              : action.withPlayers(player, recipient));
    }
    int added = listedPlayers == 0 ? 0 : members.size() - listedPlayers;
    notes.count(Note.Kind.WARNING, "squads", "Players who act but are not listed, added", added);
    notes.count(
        Note.Kind.WARNING, "squads", "Actions credited to an opponent, now to nobody", miscredited);
    return checked;
  }

  List<Incident> admitNamed(List<Incident> incidents) {
    return incidents.stream()
        .map(
            incident ->
                new Incident(
                    incident.kind(),
                    incident.at(),
                    incident.side(),
                    admit(incident.player(), incident.side()),
                    admit(incident.replacement(), incident.side())))
        .toList();
  }

  TeamSheet team(Side side) {
    List<Player> squad = members.stream().filter(player -> sides.get(player.id()) == side).toList();
    TeamSheet team = listed.team(side);
    return team.withSquad(squad);
  }

  private @Nullable PlayerId admit(@Nullable PlayerId player, Side side) {
    if (player == null) {
      return null;
    }
    Side own = sides.putIfAbsent(player, side);
    if (own == null) {
      Player known = directory.get(player);
      members.add(
          known != null
              ? known
              : new Player(player, player.id(), null, Position.UNKNOWN, false, List.of()));
    }
    return own == null || own == side ? player : null;
  }
}
