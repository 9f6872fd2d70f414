package dev.touchline.cli;

import dev.touchline.download.OpenData;
import dev.touchline.download.Repository;
import dev.touchline.workspace.Progress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "download",
    description = "Get an open data set from its owner's GitHub repository.",
    footer = {"", "Example:", "  touchline download statsbomb --competition 43 --season 106"})
final class DownloadCommand extends Subcommand {
  @Parameters(paramLabel = "NAME", description = "statsbomb, skillcorner or metrica.")
  private OpenData data = OpenData.STATSBOMB;

  @Option(
      names = {"-o", "--to"},
      paramLabel = "DIR",
      description = "The folder to fill (default: ./data/NAME).")
  private @Nullable Path folder;

  @Option(
      names = "--matches",
      paramLabel = "N",
      converter = MatchOptions.Positive.class,
      description = "Only the first N matches.")
  private int mostMatches = Integer.MAX_VALUE;

  @Option(
      names = "--competition",
      paramLabel = "ID",
      description = "StatsBomb's competition (default: 43, the World Cup).")
  private int competition = 43;

  @Option(
      names = "--season",
      paramLabel = "ID",
      description = "StatsBomb's season (default: 3, which is 2018).")
  private int season = 3;

  @Option(
      names = "--from",
      paramLabel = "URL",
      description = "A mirror of the repository, in place of GitHub.")
  private @Nullable URI mirror;

  @Override
  public Integer call() {

    Path target = folder != null ? folder : Path.of("data", data.name().toLowerCase(Locale.ROOT));
    Repository repository =
        mirror == null
            ? Repository.onGitHub(data.repository(), target)
            : new Repository(mirror, mirror, target);
    err().println(data.terms());
    err().flush();
    Progress progress = progress();
    List<String> missing =
        data.download(
            repository,
            new OpenData.Selection(competition, season, mostMatches),
            (done, total) -> progress.report("Downloading files", done, total));
    missing.forEach(file -> err().println("Not in the repository: " + file));
    err().println("Next: touchline analyze " + target);
    return missing.isEmpty() ? Main.DONE : Main.REFUSED;
  }
}
