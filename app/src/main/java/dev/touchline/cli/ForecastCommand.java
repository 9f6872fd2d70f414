package dev.touchline.cli;

import dev.touchline.analysis.Recruits;
import dev.touchline.analysis.Study;
import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.ForecastMethod;
import dev.touchline.forecast.Venue;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.results.LineupResults;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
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
      description = "Eleven players, of any team (default: the likeliest side).")
  private List<String> homeEleven = new ArrayList<>();

  @Option(
      names = "--away-eleven",
      paramLabel = "PLAYER",
      split = ",",
      description = "Likewise for the visitors.")
  private List<String> awayEleven = new ArrayList<>();

  @Option(
      names = "--neutral",
      arity = "0..1",
      paramLabel = "false",
      description = "Neither side has home advantage (default at a tournament).")
  private @Nullable Boolean neutral;

  @Option(
      names = "--method",
      paramLabel = "METHOD",
      description =
          "combined (default), dixon_coles, pi_ratings, pairs, individual or team_average.")
  private ForecastMethod method = ForecastMethod.COMBINED;

  @Mixin private SeasonOptions options = new SeasonOptions();

  @Override
  Table table() {
    Study study = study(options.scope().withTeam(home));
    Fixture.Entry hosts = entry(study, home, homeEleven);
    Fixture.Entry visitors = entry(study, away, awayEleven);
    boolean neitherAtHome =
        neutral == null ? study.forecasts().usualVenue(hosts.team()) == Venue.NEUTRAL : neutral;
    if (neutral == null && neitherAtHome) {
      err().println("At a tournament neither side is at home. For the hosts, add --neutral=false.");
    }
    return LineupResults.forecast(
        hosts,
        visitors,
        study.forecasts().forecast(hosts, visitors, neitherAtHome, method),
        study.names());
  }

  private Fixture.Entry entry(Study study, String name, List<String> eleven) {
    TeamId team = study.names().team(name);
    if (eleven.isEmpty()) {
      return study.forecasts().likeliest(team);
    }
    Recruits recruits = new Recruits(study, team);
    List<PlayerId> players = recruits.eleven(eleven);
    recruits.caution().ifPresent(err()::println);
    return new Fixture.Entry(team, players, recruits.signings());
  }
}
