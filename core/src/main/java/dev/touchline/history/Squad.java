package dev.touchline.history;

import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Everyone named in some of a team's match-day squads, and what those matches say about each. */
public final class Squad {
  private final Map<PlayerId, Member> members = new HashMap<>();

  /** Reads one team's matches, earliest first. */
  public Squad(List<TeamMatch> matches) {
    for (TeamMatch match : matches) {
      for (Player player : match.team().squad()) {
        members.computeIfAbsent(player.id(), Member::new).add(player);
      }
      for (TeamPlay.Involvement player : match.play().players()) {
        members.computeIfAbsent(player.player(), Member::new).add(player.touches());
      }
    }
  }

  /** In order of id, which says nothing about who started. */
  public List<PlayerId> players() {
    return members.keySet().stream().sorted().toList();
  }

  /** What is known of a player, which is nothing for one who was never named. */
  public Member get(PlayerId player) {
    Member member = members.get(player);
    return member == null ? new Member(player) : member;
  }
}
