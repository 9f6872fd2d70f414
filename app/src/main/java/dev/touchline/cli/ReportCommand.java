package dev.touchline.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.report.Pages;
import dev.touchline.report.page.Html;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Pdf;
import dev.touchline.report.player.PlayerPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Write a match, opposition or player report as one PDF or HTML file.",
    footer = {"", "Example:", "  touchline report opponent northfield --last 4 -o northfield.pdf"},
    subcommands = {
      ReportCommand.Match.class,
      ReportCommand.Opponent.class,
      ReportCommand.Player.class
    })
final class ReportCommand {
  /** Writes one page, in the format that the file's name asks for. */
  abstract static class OneFile extends Subcommand {
    @Option(
        names = {"-o", "--output"},
        paramLabel = "FILE",
        required = true,
        description = "The file to write: .pdf or .html.")
    private Path file = Path.of("");

    abstract Page page();

    @Override
    public final Integer call() throws IOException {
      String name = file.toString().toLowerCase(Locale.ROOT);
      boolean pdf = name.endsWith(".pdf");
      if (!pdf && !name.endsWith(".html")) {
        throw wrongUsage("The report's name must end in .pdf or .html: " + file);
      }
      if (pdf) {
        Pdf.warmUp();
      }
      Page page = page();
      String missing = pdf ? Pdf.missingLetters(page) : "";
      if (!missing.isEmpty()) {
        err()
            .println(
                "Warning: the PDF's font lacks the letters "
                    + missing
                    + ". An .html report shows them.");
      }
      byte[] report = pdf ? Pdf.write(page) : Html.selfContained(page).getBytes(UTF_8);
      Files.write(withFolder(file), report);
      err().println("Open " + file);
      return Main.DONE;
    }
  }

  @Command(
      name = "match",
      description =
          "Both teams' shapes, each change with its before and after, and the worst moments.",
      footer = {"", "Example:", "  touchline report match \"eastmere v northfield\" -o match.pdf"})
  static final class Match extends OneFile {
    @Parameters(paramLabel = "MATCH", description = "Id or name.")
    private String match = "";

    @Override
    Page page() {
      Study study = study(Scope.ALL.withMatches(List.of(match)));
      return new Pages(study).match(study.matches().get(0));
    }
  }

  @Command(
      name = "opponent",
      description =
          "What to expect from a team: the likely eleven, findings, set pieces and key players.",
      footer = {
        "",
        "Example:",
        "  touchline report opponent northfield --last 4 -o northfield.pdf"
      })
  static final class Opponent extends OneFile {
    @Parameters(paramLabel = "TEAM", description = "Id or name.")
    private String team = "";

    @Option(
        names = "--for",
        paramLabel = "TEAM",
        description = "Your own team, to set each side's weaknesses against the other's strengths.")
    private @Nullable String readers;

    @Mixin private MatchOptions options = new MatchOptions();

    @Override
    Page page() {
      Study study = study(options.scope().withTeam(team));
      TeamId subject = study.team().orElseThrow();
      return readers == null
          ? new Pages(study).opponent(subject)
          : new Pages(study).opponent(subject, readers);
    }
  }

  @Command(
      name = "player",
      description =
          "One player: value and percentiles, maps, roles, partners, form and similar players.",
      footer = {
        "",
        "Example:",
        "  touchline report player \"de bruyne\" --season 2017/18 -o de-bruyne.pdf"
      })
  static final class Player extends OneFile {
    @Parameters(paramLabel = "PLAYER", description = "Id or name.")
    private String player = "";

    @Mixin private MatchOptions options = new MatchOptions();

    @Override
    Page page() {
      Study everywhere = study(options.scope());
      PlayerId id = everywhere.names().player(player);
      Season season = PlayerPage.mainSeason(PlayerPage.careerOf(id, everywhere)).season();
      err().println(everywhere.names().of(id) + ": " + season.title() + ".");
      return PlayerPage.of(studies().of(season, options.scope()), id);
    }
  }
}
