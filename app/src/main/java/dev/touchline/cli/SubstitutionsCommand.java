package dev.touchline.cli;

import dev.touchline.analysis.Recruits;
import dev.touchline.analysis.Study;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Objective;
import dev.touchline.lineup.Substitutions;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.results.LineupResults;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "substitutions",
    description = "The best changes from the bench, given the minute, the score and who is on.",
    footer = {
      "",
      "Example:",
      "  touchline lineup substitutions --team arsenal --minute 60 --score 0-1"
    })
final class SubstitutionsCommand extends TableCommand {
  private static final Pattern SCORE = Pattern.compile("(\\d{1,2})[-:](\\d{1,2})");

  @Mixin private BriefOptions options = new BriefOptions();

  @Option(names = "--minute", paramLabel = "M", required = true, description = "From 0 to 90.")
  private int minute;

  @Option(
      names = "--score",
      paramLabel = "N-N",
      description = "The team's goals first (default: 0-0).")
  private String score = "0-0";

  @Option(
      names = "--on",
      paramLabel = "PLAYER",
      split = ",",
      description =
          "Who is on the pitch: eleven, or fewer after a red card (default: the likeliest side).")
  private List<String> on = new ArrayList<>();

  @Option(
      names = "--bench",
      paramLabel = "PLAYER",
      split = ",",
      description = "Who can come on (default: everyone else who is available).")
  private List<String> bench = new ArrayList<>();

  @Option(
      names = "--most",
      paramLabel = "N",
      description = "The most changes, up to 5 (default: 3).")
  private int most = 3;

  @Override
  Table table() {
    Matcher goals = SCORE.matcher(score.strip());
    if (!goals.matches()) {
      throw wrongUsage("'" + score + "' is not a score, such as 0-1.");
    }
    Study study = study(options.scope());
    TeamId team = study.team().orElseThrow();
    Recruits recruits = new Recruits(study, team);
    List<PlayerId> playing = recruits.players(on);
    List<PlayerId> waiting = recruits.players(bench);
    Brief brief = options.brief(this, study, recruits);
    if (brief.objective() != Objective.GOALS) {
      throw wrongUsage("Substitutions are weighed in goals, so they take no other objective.");
    }
    if (playing.isEmpty()) {
      playing = study.lineups().predict(team, List.of(), brief.unavailable(), null).eleven();
    }
    int lead = Integer.parseInt(goals.group(1)) - Integer.parseInt(goals.group(2));
    Substitutions changes =
        study.forecasts().substitutions(brief, options.venue(study), playing, minute, lead);
    return LineupResults.SUBSTITUTIONS.of(
        waiting.isEmpty() ? changes.best(most) : changes.best(most, waiting));
  }
}
