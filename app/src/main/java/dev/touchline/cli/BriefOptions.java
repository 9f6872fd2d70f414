package dev.touchline.cli;

import dev.touchline.analysis.Recruits;
import dev.touchline.analysis.Study;
import dev.touchline.forecast.Venue;
import dev.touchline.history.Scope;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Valuation;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a coach asks of a selection. */
final class BriefOptions extends SeasonOptions {
  @Option(names = "--team", paramLabel = "TEAM", required = true, description = "By id or name.")
  private String team = "";

  @Option(
      names = {"--objective", "--method"},
      paramLabel = "VALUE",
      description = "goals (default), pairs, trios, individual or chemistry.")
  private Objective objective = Brief.DEFAULT_OBJECTIVE;

  @Option(
      names = "--formation",
      paramLabel = "SHAPE",
      description = "Such as 4-2-3-1. By default one that the team uses.")
  private @Nullable String formation;

  @Option(
      names = "--unavailable",
      paramLabel = "PLAYER",
      split = ",",
      description = "Players who are out.")
  private List<String> unavailable = new ArrayList<>();

  @Option(
      names = "--must-play",
      paramLabel = "PLAYER",
      split = ",",
      description = "Players who must start, from any team.")
  private List<String> mustPlay = new ArrayList<>();

  @Option(
      names = "--add",
      paramLabel = "PLAYER",
      split = ",",
      description = "Players of other teams, in any league, who may be picked.")
  private List<String> added = new ArrayList<>();

  @Option(
      names = "--opponent",
      paramLabel = "TEAM",
      description = "Pick against their likely side.")
  private @Nullable String opponent;

  @Option(
      names = "--venue",
      paramLabel = "VENUE",
      description =
          "For forecasts: home, away or neutral (default: home, but neutral at a tournament).")
  private @Nullable Venue venue;

  @Option(
      names = "--can-play",
      paramLabel = "PLAYER=POSITION",
      description = "A further position for a player, such as milner=left-back.")
  private Map<String, String> canPlay = new LinkedHashMap<>();

  @Option(names = "--defenders", paramLabel = "N-N", description = "Such as 4 or 3-4.")
  private @Nullable String defenders;

  @Option(names = "--midfielders", paramLabel = "N-N", description = "Such as 4 or 3-4.")
  private @Nullable String midfielders;

  @Option(names = "--forwards", paramLabel = "N-N", description = "Such as 2 or 1-2.")
  private @Nullable String forwards;

  @Option(
      names = "--beta",
      paramLabel = "B",
      description = "The weight of interactional alignment, from 0 to 1 (default: 0.05).")
  private double beta = Valuation.DEFAULT_ALIGNMENT;

  @Option(
      names = "--recent-squads",
      paramLabel = "N",
      converter = MatchOptions.Positive.class,
      description = "Pick from those named in the last N squads (default: 10).")
  private int recentSquads = TeamState.RECENT_SQUADS;

  @Override
  Scope scope() {
    return super.scope().withTeam(team);
  }

  Venue venue(Study study) {
    return venue == null ? study.forecasts().usualVenue(study.team().orElseThrow()) : venue;
  }

  /** Every player of another team that {@code recruits} has looked up so far is a signing. */
  Brief brief(Subcommand command, Study study, Recruits recruits) {

    if (formation != null && (defenders != null || midfielders != null || forwards != null)) {
      throw command.wrongUsage("Give a formation or bounds on the lines, not both.");
    }
    Map<PlayerId, Position> positions = new HashMap<>();
    canPlay.forEach(
        (player, position) -> positions.put(recruits.player(player), Position.parse(position)));
    added.forEach(recruits::signed);
    Set<PlayerId> starters = Set.copyOf(recruits.players(mustPlay));
    recruits.caution().ifPresent(command.err()::println);
    TeamId id = study.team().orElseThrow();
    return new Brief(
        id,
        objective,
        formation,
        new Bounds(range(defenders), range(midfielders), range(forwards)),
        opponent == null ? null : study.names().team(opponent),
        Set.copyOf(study.names().players(unavailable, id)),
        starters,
        recruits.signings(),
        positions,
        beta,
        recentSquads);
  }

  private static Bounds.Range range(@Nullable String given) {
    return given == null ? Bounds.Range.ANY : Bounds.Range.parse(given);
  }
}
