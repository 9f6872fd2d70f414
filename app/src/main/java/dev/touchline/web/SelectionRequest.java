package dev.touchline.web;

import dev.touchline.analysis.Names;
import dev.touchline.analysis.Recruits;
import dev.touchline.analysis.Study;
import dev.touchline.forecast.Venue;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Terms;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * What the selection board has been set to.
 *
 * @param minute of a match in progress, in which the eleven shown are on; else empty
 * @param lead the goals ahead at that minute
 * @param unfound why each name that was typed matches no one player
 * @param caution about players from other competitions
 */
record SelectionRequest(
    Brief brief,
    Venue venue,
    Optional<Integer> minute,
    int lead,
    List<String> unfound,
    Optional<String> caution) {

  static SelectionRequest of(Address address, Study study) {
    Names names = study.names();
    TeamId team = names.team(address.subject());
    Recruits recruits = new Recruits(study, team);
    List<String> unfound = new ArrayList<>();
    Set<PlayerId> locked = new HashSet<>(recruits.players(address.all("lock")));
    for (String name : address.all("sign")) {
      try {
        locked.add(recruits.player(name));
      } catch (RefusedException unknown) {
        unfound.add(Objects.toString(unknown.getMessage()));
      }
    }
    address.all("add").forEach(recruits::player);
    Map<PlayerId, Position> positions = new HashMap<>();
    for (String choice : address.all("at")) {
      String[] parts = choice.split("=", 2);
      positions.put(recruits.player(parts[parts.length - 1]), Position.parse(parts[0]));
    }
    Set<PlayerId> out = Set.copyOf(recruits.players(address.all("out")));

    Brief brief =
        new Brief(
            team,
            address.choice("objective", Objective.class).orElse(Brief.DEFAULT_OBJECTIVE),
            address.find("shape").orElse(null),
            Bounds.ANY,
            address.find("opponent").map(names::team).orElse(null),
            out,
            locked,
            recruits.signings(),
            positions,
            Valuation.DEFAULT_ALIGNMENT,
            TeamState.RECENT_SQUADS);
    return new SelectionRequest(
        brief,
        address.choice("venue", Venue.class).orElse(study.forecasts().usualVenue(team)),
        address.count("minute"),
        address.find("lead").map(SelectionRequest::lead).orElse(0),
        unfound,
        recruits.caution());
  }

  private static int lead(String goals) {
    if (!goals.matches("-?\\d")) {
      throw new RefusedException(
          "'lead' must be a number of goals, such as -1, not '" + goals + "'.");
    }
    return Integer.parseInt(goals);
  }

  TeamId team() {
    return brief.team();
  }

  /** The choices in words, which a printed board needs. */
  List<Terms.Term> inWords(Names names, SquadLabels squad) {
    Function<Stream<String>, String> listed = words -> Words.list(words.sorted().toList());
    TeamId opponent = brief.opponent();
    return Stream.of(
            new Terms.Term("Picked by", Words.of(brief.objective())),
            new Terms.Term("Shape", Objects.toString(brief.formation(), "One that they use")),
            new Terms.Term(
                "Opponent", opponent == null ? "" : names.of(opponent) + ", " + Words.slug(venue)),
            new Terms.Term("Locked in", listed.apply(brief.mustPlay().stream().map(squad::name))),
            new Terms.Term(
                "Ruled out", listed.apply(brief.unavailable().stream().map(squad::name))),
            new Terms.Term(
                "Added",
                listed.apply(
                    brief.signings().stream()
                        .map(
                            one -> squad.name(one.candidate().id()) + " of " + one.from().name()))),
            new Terms.Term(
                "Also plays",
                listed.apply(
                    brief.canPlay().entrySet().stream()
                        .map(one -> squad.name(one.getKey()) + " at " + one.getValue().label()))))
        .filter(term -> !term.meaning().isEmpty())
        .toList();
  }
}
