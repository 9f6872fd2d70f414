package dev.touchline.cli;

import dev.touchline.analysis.Names;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Post;
import dev.touchline.lineup.Valuation;
import dev.touchline.match.PlayerId;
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
      description = "pairs (default), individual or chemistry.")
  private Objective objective = Brief.DEFAULT_OBJECTIVE;

  @Option(
      names = "--formation",
      paramLabel = "SHAPE",
      description =
          "Such as 4-2-3-1, with sided positions. By default any shape within the bounds.")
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
      description = "Players who must start.")
  private List<String> mustPlay = new ArrayList<>();

  @Option(
      names = "--can-play",
      paramLabel = "PLAYER=POSITION",
      description = "A further position for a player, such as milner=left-back.")
  private Map<String, String> canPlay = new LinkedHashMap<>();

  @Option(names = "--defenders", paramLabel = "N-N", description = "Default: 3-5.")
  private @Nullable String defenders;

  @Option(names = "--midfielders", paramLabel = "N-N", description = "Default: 3-5.")
  private @Nullable String midfielders;

  @Option(names = "--forwards", paramLabel = "N-N", description = "Default: 1-3.")
  private @Nullable String forwards;

  @Option(
      names = "--beta",
      paramLabel = "B",
      description = "The weight of interactional alignment, from 0 to 1 (default: 0.05).")
  private double beta = Valuation.DEFAULT_ALIGNMENT;

  @Option(
      names = "--recent-squads",
      paramLabel = "N",
      description = "Pick from those named in the last N squads (default: 10).")
  private int recentSquads = Brief.DEFAULT_RECENT_SQUADS;

  @Override
  Scope scope() {
    return super.scope().withTeam(team);
  }

  Brief brief(Subcommand command, Study study) {
    command.requirePositive("--recent-squads", recentSquads);
    if (formation != null && (defenders != null || midfielders != null || forwards != null)) {
      throw command.wrongUsage("Give a formation or bounds on the lines, not both.");
    }
    Names names = study.names();
    TeamId id = study.team().orElseThrow();
    Map<PlayerId, Post> posts = new HashMap<>();
    canPlay.forEach((player, post) -> posts.put(names.player(player, id), Post.parse(post)));
    return new Brief(
        id,
        objective,
        formation,
        new Bounds(
            range(defenders, Bounds.PAPER.defenders()),
            range(midfielders, Bounds.PAPER.midfielders()),
            range(forwards, Bounds.PAPER.forwards())),
        Set.copyOf(names.players(unavailable, id)),
        Set.copyOf(names.players(mustPlay, id)),
        posts,
        beta,
        recentSquads);
  }

  private static Bounds.Range range(@Nullable String given, Bounds.Range otherwise) {
    return given == null ? otherwise : Bounds.Range.parse(given);
  }
}
