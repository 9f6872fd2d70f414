package dev.touchline.web;

import dev.touchline.analysis.Names;
import dev.touchline.lineup.Brief;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * What the selection board has been set to.
 *
 * @param venue the side that the team plays as
 */
record SelectionRequest(Brief brief, Optional<TeamId> opponent, Side venue) {

  static SelectionRequest of(Address address, Names names) {
    TeamId team = names.team(address.subject());
    Function<String, Set<PlayerId>> players =
        name ->
            address.all(name).stream()
                .map(player -> names.player(player, team))
                .collect(Collectors.toSet());
    Brief brief =
        Brief.of(
            team,
            address.choice("objective", Brief.DEFAULT_OBJECTIVE),
            address.find("shape").orElse(null),
            players.apply("out"),
            players.apply("lock"));
    return new SelectionRequest(
        brief, address.find("opponent").map(names::team), address.choice("venue", Side.HOME));
  }

  TeamId team() {
    return brief.team();
  }
}
