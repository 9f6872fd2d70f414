package dev.touchline.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.touchline.analysis.Studies;
import dev.touchline.event.Action;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.page.Html;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Styles;
import dev.touchline.workspace.Parallel;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** Writes {@code WORKSPACE/report}: the league page, and a page for every team and match. */
public final class ReportFolder {
  private static final String STYLE_SHEET = "touchline.css";

  /** Bounds the actions in memory while their pages are written. */
  private static final int MATCHES_AT_A_TIME = 100;

  private final Workspace workspace;
  private final Progress progress;
  private final Path folder;
  private final Pages pages;
  private final FileLinks links;

  private ReportFolder(Path workspaceFolder, Progress progress) {
    // The workspace's own reports would restart the bar for each analysis of each few matches.
    workspace = Workspace.open(workspaceFolder, Progress.SILENT);
    this.progress = progress;
    folder = workspace.folder().resolve("report");
    pages = new Pages(new Studies(workspace).of(Scope.ALL));
    links = new FileLinks(workspace.matches());
  }

  /** Returns the page to open. */
  public static Path write(Path workspace, Progress progress) throws IOException {
    return new ReportFolder(workspace, progress).write();
  }

  private Path write() throws IOException {
    Files.createDirectories(folder);
    Files.writeString(folder.resolve(STYLE_SHEET), Styles.screen());
    pages.prepare(progress);
    List<MatchSheet> matches = workspace.matches();
    for (int start = 0; start < matches.size(); start += MATCHES_AT_A_TIME) {
      writeMatches(start, Math.min(matches.size(), start + MATCHES_AT_A_TIME));
    }
    Parallel.map(
        pages.study().names().teams(),
        (TeamId team) -> write(links.fileOf(team), pages.team(team)),
        "Writing team pages",
        progress);
    Path index = write(FileLinks.HOME, pages.league());
    deletePagesOfTheDeparted();
    return index;
  }

  private void writeMatches(int start, int end) {
    List<MatchSheet> all = workspace.matches();
    Map<MatchId, List<Action>> actions = workspace.actions(all.subList(start, end));
    Parallel.map(
        all.subList(start, end),
        match ->
            write(
                links.fileOf(match.id()),
                pages.match(match, actions.getOrDefault(match.id(), List.of()))),
        "Writing match pages",
        (job, done, total) -> progress.report(job, start + done, all.size()));
  }

  private Path write(String file, Page page) {
    try {
      return Files.write(
          folder.resolve(file), Html.linked(page, links, STYLE_SHEET).getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Removes the pages of teams and matches that have left the workspace, and no other file. */
  private void deletePagesOfTheDeparted() throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
      for (Path file : files) {
        if (links.isOutdated(file.getFileName().toString())) {
          Files.delete(file);
        }
      }
    }
  }
}
