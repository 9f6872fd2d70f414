package dev.touchline.cli;

import dev.touchline.analysis.Study;
import dev.touchline.analysis.VideoOffsets;
import dev.touchline.clip.Playlist;
import dev.touchline.clip.Video;
import dev.touchline.export.SportscodeTimeline;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.Words;
import dev.touchline.workspace.Editor;
import dev.touchline.workspace.WorkspaceException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "clips",
    description =
        "Write a match's possessions, or a team's findings and routines, as Sportscode XML timelines.",
    footer = {
      "",
      "Examples:",
      "  touchline clips \"eastmere v northfield\" --kick-offs 0:35,1:03:10 -o clips.xml",
      "  touchline clips --team eastmere --last 6 -o eastmere-clips"
    })
final class ClipsCommand extends Subcommand {
  private static final int LONGEST_PADDING = 60;

  private static final String NONE = "none";

  @Parameters(paramLabel = "MATCH", arity = "0..1", description = "Id or name.")
  private @Nullable String name;

  @Option(
      names = "--team",
      paramLabel = "TEAM",
      description =
          "In place of a match: a playlist for each of a team's findings and set-piece routines.")
  private @Nullable String team;

  @Mixin private MatchOptions options = new MatchOptions();

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description =
          "The .xml file to write or, with --team, a folder for a timeline of each match.")
  private Path file = Path.of("");

  @Option(
      names = "--kick-offs",
      paramLabel = "TIMES",
      description =
          "Each period's kick-off in the video, apart by commas: seconds, m:ss or h:mm:ss. They are stored for next time; 'none' forgets them.")
  private @Nullable String kickOffs;

  @Option(
      names = "--offsets",
      paramLabel = "FILE",
      description = "Or a table of them, with the columns match_id, period and kick_off.")
  private @Nullable Path offsets;

  @Option(
      names = "--lead-in",
      paramLabel = "S",
      description = "Seconds before the play (default: 2).")
  private double leadIn = Video.Padding.DEFAULT.leadIn();

  @Option(names = "--lead-out", paramLabel = "S", description = "Seconds after it (default: 2).")
  private double leadOut = Video.Padding.DEFAULT.leadOut();

  @Override
  public Integer call() throws IOException {
    checkUsage();
    Video.Padding padding = new Video.Padding(leadIn, leadOut);
    if (name != null) {
      Study study = study(options.scope().withMatches(List.of(name)));
      MatchSheet match = study.matches().get(0);
      Video video = videos(study, List.of(match)).apply(match);
      write(new SportscodeTimeline(study.clips().clips(match), video, padding), match.title());
    } else {
      writePlaylists(study(options.scope().withTeam(team)), padding);
    }
    return Main.DONE;
  }

  private void checkUsage() {
    if ((name == null) == (team == null)) {
      throw wrongUsage("Give either a match or --team.");
    }
    if (name != null && !isTimeline()) {
      throw wrongUsage("The timeline's name must end in .xml: " + file);
    }
    if (kickOffs != null && (offsets != null || team != null)) {
      throw wrongUsage(
          team == null
              ? "Give --kick-offs or --offsets, not both."
              : "--kick-offs are one match's. With --team, give --offsets.");
    }
    if (!(Math.min(leadIn, leadOut) >= 0 && Math.max(leadIn, leadOut) <= LONGEST_PADDING)) {
      throw wrongUsage("--lead-in and --lead-out are from 0 to " + LONGEST_PADDING + " seconds.");
    }
  }

  private boolean isTimeline() {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".xml");
  }

  private void writePlaylists(Study study, Video.Padding padding) throws IOException {
    String subject = study.names().of(study.team().orElseThrow());
    List<Playlist> playlists = study.clips().playlists(study);
    if (playlists.isEmpty()) {
      throw new RefusedException(
          "These matches give no finding or set-piece routine of " + subject + ".");
    }
    ClipFiles files =
        new ClipFiles(playlists, study.matches(), videos(study, study.matches()), padding);
    if (isTimeline()) {
      err()
          .println(
              "This timeline is for the matches' videos joined earliest first, each ending at its final whistle. Name a folder to get one for each match.");
      write(files.joined(), subject);
    } else {
      int clips = files.writeFolder(file);
      err()
          .println(
              "Import the timelines in %s into Sportscode: %s clips in %s playlists, listed in %s."
                  .formatted(file, clips, playlists.size(), ClipFiles.INDEX));
    }
  }

  private void write(SportscodeTimeline timeline, String subject) throws IOException {
    if (timeline.clipCount() == 0) {
      throw new RefusedException("The video shows no possession or finding of " + subject + ".");
    }
    Files.write(withFolder(file), timeline.toXml());
    err()
        .println(
            "Import %s into Sportscode: %s clips on %s rows."
                .formatted(file, timeline.clipCount(), timeline.rowCount()));
  }

  /** From the times given now, else those stored, else as if cut to the periods. */
  private Function<MatchSheet, Video> videos(Study study, List<MatchSheet> matches) {
    Map<MatchId, Video> given = given(study, matches);
    Map<MatchId, Video> videos = new HashMap<>();
    for (MatchSheet match : matches) {
      Optional<Video> stored = study.clips().video(match);
      Optional<Video> video =
          Optional.ofNullable(given.get(match.id()))
              .or(() -> stored.filter(any -> !NONE.equalsIgnoreCase(kickOffs)));
      if (!video.map(Video::kickOffs).equals(stored.map(Video::kickOffs))) {
        store(match, video.map(Video::kickOffs).orElse(Map.of()));
      }
      video.ifPresent(known -> videos.put(match.id(), known));
      video
          .map(Video::missingPeriods)
          .orElse(List.of())
          .forEach(
              period ->
                  err()
                      .println(
                          "Period %s has no kick-off time in %s, so its clips are left out."
                              .formatted(period, match.title())));
    }
    if (videos.size() < matches.size()) {
      err()
          .println(
              matches.size() == 1
                  ? "No kick-off times were given, so the video is taken to be cut to the periods: it starts at kick-off and has no breaks. Otherwise give --kick-offs."
                  : "No kick-off times were given for %s, so those videos are taken to be cut to the periods. Otherwise give --offsets."
                      .formatted(
                          Words.outOf(matches.size() - videos.size(), matches.size(), "match")));
    }
    return match -> videos.getOrDefault(match.id(), Video.cutToPeriods(match));
  }

  private Map<MatchId, Video> given(Study study, List<MatchSheet> matches) {
    if (offsets != null) {
      return VideoOffsets.read(offsets, matches, study.baseline()::idsOf);
    }
    MatchSheet match = matches.get(0);
    return kickOffs == null || NONE.equalsIgnoreCase(kickOffs)
        ? Map.of()
        : Map.of(match.id(), Video.withKickOffs(match, kickOffs));
  }

  /** A workspace that cannot be written to still gives its clips. */
  private void store(MatchSheet match, Map<Integer, Double> times) {
    try {
      new Editor(workspace()).setKickOffs(match, times);
    } catch (WorkspaceException | UncheckedIOException notStored) {
      err().println("The kick-off times were not stored: " + notStored.getMessage());
    }
  }
}
