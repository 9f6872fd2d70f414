package dev.touchline.report;

import static java.util.Objects.requireNonNull;

import dev.touchline.analysis.Baseline;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.event.Action;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Batches;
import dev.touchline.report.league.FrontPage;
import dev.touchline.report.page.Links;
import dev.touchline.workspace.Parallel;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Writes {@code WORKSPACE/report}: for each season its own page, and one for every team and match.
 * A page whose input has not changed is left as it is. A match's input ends with that match, so a
 * new round writes its own matches and its season's teams.
 */
public final class ReportFolder {
  /** Bounds the actions in memory while their pages are written. */
  private static final int MATCHES_AT_A_TIME = 100;

  private final Workspace workspace;
  private final Progress progress;
  private final Path folder;
  private final PageFiles files;

  private ReportFolder(Path workspaceFolder, Progress progress) throws IOException {
    // The workspace's own reports would restart the bar for each analysis of each few matches.
    workspace = Workspace.open(workspaceFolder, Progress.SILENT);
    workspace.holdPlay();
    this.progress = progress;
    folder = workspace.folder().resolve("report");
    files = new PageFiles(folder);
  }

  /** Returns the page to open. */
  public static Path write(Path workspace, Progress progress) throws IOException {
    return new ReportFolder(workspace, progress).write();
  }

  private Path write() throws IOException {
    Set<Season> seasons = Season.split(workspace.matches()).keySet();
    String front = files.frontPage();
    Links fromFront = Links.NONE;
    for (Season season : seasons) {
      FileLinks links = new FileLinks(season, front, seasons.size() > 1);
      // A study for each season alone, so that ten seasons need no more memory than one.
      writeSeason(new Studies(workspace).of(season, Scope.ALL), links);
      fromFront = links;
    }
    String stamp = stampOf(workspace.matches(), fromFront);
    if (seasons.size() != 1 && files.isStale(front, stamp)) {
      files.write(front, stamp, FrontPage.of(workspace), fromFront);
    }
    files.deleteOthers();
    return folder.resolve(front);
  }

  private void writeSeason(Study study, FileLinks links) {
    Baseline baseline = study.baseline();
    Map<MatchId, String> stamps = stampsSoFar(baseline.matches(), links);
    List<MatchSheet> matches =
        study.matches().stream()
            .filter(
                match ->
                    files.isStale(links.fileOf(match.id()), requireNonNull(stamps.get(match.id()))))
            .toList();
    String stamp =
        stampOf(
            Stream.concat(baseline.matches().stream(), baseline.matchesElsewhere().stream())
                .toList(),
            links);
    List<TeamId> teams =
        study.teams().stream().filter(team -> files.isStale(links.fileOf(team), stamp)).toList();
    boolean league = files.isStale(links.leagueFile(), stamp);

    Pages pages = new Pages(study);
    if (league || !teams.isEmpty()) {
      pages.prepare(progress);
    }
    writeMatches(pages, matches, stamps, links);
    Parallel.map(
        teams,
        (TeamId team) -> files.write(links.fileOf(team), stamp, pages.team(team), links),
        "Writing team pages",
        progress);
    if (league) {
      files.write(links.leagueFile(), stamp, pages.league(), links);
    }
  }

  private void writeMatches(
      Pages pages, List<MatchSheet> matches, Map<MatchId, String> stamps, FileLinks links) {
    int written = 0;
    for (List<MatchSheet> some : Batches.of(matches, MATCHES_AT_A_TIME)) {
      int before = written;
      written += some.size();
      Map<MatchId, List<Action>> actions = workspace.actions(some);
      Parallel.map(
          some,
          match ->
              files.write(
                  links.fileOf(match.id()),
                  requireNonNull(stamps.get(match.id())),
                  pages.match(match, actions.getOrDefault(match.id(), List.of())),
                  links),
          "Writing match pages",
          (job, done, total) -> progress.report(job, before + done, matches.size()));
    }
  }

  /** For each of some matches in order, a stamp of it and of all before it. */
  private Map<MatchId, String> stampsSoFar(List<MatchSheet> matches, Links links) {
    Map<MatchId, String> stamps = new HashMap<>();
    String stamp = stampOf(List.of(), links);
    for (MatchSheet match : matches) {
      stamp = PageFiles.digest(stamp + inputOf(match));
      stamps.put(match.id(), stamp);
    }
    return stamps;
  }

  private String stampOf(List<MatchSheet> matches, Links links) {
    return PageFiles.digest(
        workspace.settingsFingerprint() + links + matches.stream().map(this::inputOf).toList());
  }

  /** Another vendor's feeds can change a match's teams or its date without touching its own. */
  private String inputOf(MatchSheet match) {
    return workspace.fingerprint(match)
        + match.home().id().qualified()
        + match.away().id().qualified()
        + match.title()
        + match.kickOff();
  }
}
