package dev.touchline.cli;

import dev.touchline.analysis.Study;
import dev.touchline.analysis.VideoOffsets;
import dev.touchline.clip.Video;
import dev.touchline.export.SportscodeTimeline;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "clips",
    description = "Write a match's possessions and findings as a Sportscode XML timeline.",
    footer = {
      "",
      "Example:",
      "  touchline clips \"eastmere v northfield\" --kick-offs 0:35,1:03:10 -o clips.xml"
    })
final class ClipsCommand extends Subcommand {
  private static final int LONGEST_PADDING = 60;

  @Parameters(paramLabel = "MATCH", description = "Id or name.")
  private String name = "";

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      required = true,
      description = "The .xml file to write.")
  private Path file = Path.of("");

  @Option(
      names = "--kick-offs",
      paramLabel = "TIMES",
      description =
          "Each period's kick-off in the video, apart by commas: seconds, m:ss or h:mm:ss.")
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
    Study study = study(Scope.ALL.withMatches(List.of(name)));
    MatchSheet match = study.matches().get(0);
    Video video = video(match);
    SportscodeTimeline timeline =
        new SportscodeTimeline(
            study.clips().clips(match), video, new Video.Padding(leadIn, leadOut));
    if (timeline.clipCount() == 0) {
      throw new RefusedException(
          "The video shows no possession or finding of " + match.title() + ".");
    }
    for (int period : video.missingPeriods()) {
      err().println("Period " + period + " has no kick-off time, so its clips are left out.");
    }
    Files.createDirectories(file.toAbsolutePath().resolveSibling("."));
    Files.write(file, timeline.toXml());
    err()
        .println(
            "Import %s into Sportscode: %s clips on %s rows."
                .formatted(file, timeline.clipCount(), timeline.rowCount()));
    return Main.DONE;
  }

  private void checkUsage() {
    if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".xml")) {
      throw wrongUsage("The timeline's name must end in .xml: " + file);
    }
    if (kickOffs != null && offsets != null) {
      throw wrongUsage("Give --kick-offs or --offsets, not both.");
    }
    if (!(Math.min(leadIn, leadOut) >= 0 && Math.max(leadIn, leadOut) <= LONGEST_PADDING)) {
      throw wrongUsage("--lead-in and --lead-out are from 0 to " + LONGEST_PADDING + " seconds.");
    }
  }

  private Video video(MatchSheet match) {
    if (kickOffs != null) {
      return Video.withKickOffs(match, kickOffs);
    }
    if (offsets != null) {
      return VideoOffsets.read(offsets, match, workspace().idsOf(match));
    }
    err()
        .println(
            "No kick-off times were given, so the video is taken to be cut to the periods: it starts at kick-off and has no breaks. Otherwise give --kick-offs.");
    return Video.cutToPeriods(match);
  }
}
