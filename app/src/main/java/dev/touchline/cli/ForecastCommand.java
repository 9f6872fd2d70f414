package dev.touchline.cli;

import dev.touchline.analysis.Study;
import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.match.TeamId;
import dev.touchline.results.LineupResults;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "forecast",
    description = "Win, draw and loss, goals, shots and passes for two elevens.",
    footer = {"", "Example:", "  touchline forecast --home arsenal --away chelsea"})
final class ForecastCommand extends TableCommand {
  @Option(names = "--home", paramLabel = "TEAM", required = true, description = "By id or name.")
  private String home = "";

  @Option(names = "--away", paramLabel = "TEAM", required = true, description = "By id or name.")
  private String away = "";

  @Option(
      names = "--home-eleven",
      paramLabel = "PLAYER",
      split = ",",
      description = "Eleven players (default: the likeliest side).")
  private List<String> homeEleven = new ArrayList<>();

  @Option(
      names = "--away-eleven",
      paramLabel = "PLAYER",
      split = ",",
      description = "Likewise for the visitors.")
  private List<String> awayEleven = new ArrayList<>();

  @Option(names = "--neutral", description = "Neither side has home advantage.")
  private boolean neutral;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description = "combined (default), dixon_coles, pairs, individual or team_average.")
  private ForecastMethod method = ForecastMethod.COMBINED;

  @Mixin private SeasonOptions options = new SeasonOptions();

  @Override
  Table table() {
    Study study = study(options.scope().withTeam(home));
    Fixture.Entry hosts = entry(study, home, homeEleven);
    Fixture.Entry visitors = entry(study, away, awayEleven);
    return LineupResults.forecast(
        hosts,
        visitors,
        study.forecasts().forecast(hosts, visitors, neutral, method),
        study.names());
  }

  private static Fixture.Entry entry(Study study, String name, List<String> eleven) {
    TeamId team = study.names().team(name);
    return eleven.isEmpty()
        ? study.forecasts().likeliest(team)
        : new Fixture.Entry(team, study.names().eleven(eleven, team));
  }
}
