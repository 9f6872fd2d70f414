package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.TrackedPeriod;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Completes the listed squads with what the frames show. */
final class TrackedSquads {
  private final MatchSheet listed;
  private final Roster roster;
  private final Stints stints;
  private final List<TrackedPeriod> periods;
  private final FeedNotes notes;

  TrackedSquads(
      MatchSheet listed,
      Roster roster,
      Stints stints,
      List<TrackedPeriod> periods,
      FeedNotes notes) {
    this.listed = listed;
    this.roster = roster;
    this.stints = stints;
    this.periods = periods;
    this.notes = notes;
  }

  TeamSheet of(Side side) {
    TeamSheet team = listed.team(side);
    boolean listsStarters = !team.starters().isEmpty();
    List<Player> squad = new ArrayList<>();
    List<Player> unlisted = new ArrayList<>();
    for (int slot = 0; slot < roster.size(); slot++) {
      Player player = roster.player(slot);
      if (roster.side(slot) == side && roster.isListed(slot)) {
        squad.add(completed(player, listsStarters));
      } else if (roster.side(slot) == side && isTracked(player)) {
        unlisted.add(completed(player, listsStarters));
      }
    }
    if (!squad.isEmpty()) {
      notes.count(
          Note.Kind.WARNING,
          "players",
          "Tracked players whom the metadata does not list",
          unlisted.size());
    }
    unlisted.sort(Comparator.comparing(Player::id));
    squad.addAll(unlisted);
    return team.withSquad(squad);
  }

  private boolean isTracked(Player player) {
    return periods.stream()
        .flatMap(period -> period.players().stream())
        .anyMatch(tracked -> tracked.id().equals(player.id()));
  }

  private Player completed(Player player, boolean listsStarters) {
    List<Interval> onPitch = stints.of(player.id());
    boolean keeper = player.position() == Position.UNKNOWN && beginsInGoal(player, onPitch);
    return new Player(
        player.id(),
        player.name(),
        player.shirt(),
        keeper ? Position.GOALKEEPER : player.position(),
        listsStarters ? player.starter() : stints.starts(player.id()),
        onPitch,
        player.biography(),
        player.positions());
  }

  private boolean beginsInGoal(Player player, List<Interval> onPitch) {
    return !onPitch.isEmpty()
        && periods.stream()
            .filter(period -> period.number() == onPitch.get(0).period())
            .anyMatch(period -> period.keepsGoal(player.id(), onPitch.get(0).start()));
  }
}
