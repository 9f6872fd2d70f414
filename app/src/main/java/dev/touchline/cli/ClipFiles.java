package dev.touchline.cli;

import dev.touchline.clip.Clip;
import dev.touchline.clip.Playlist;
import dev.touchline.clip.Video;
import dev.touchline.export.SportscodeTimeline;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.common.Words;
import dev.touchline.table.Table;
import dev.touchline.table.TableFormat;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes a team's playlists: as one timeline, or as a folder with a timeline for each match. */
record ClipFiles(
    List<Playlist> playlists,
    List<MatchSheet> matches,
    Function<MatchSheet, Video> videos,
    Video.Padding padding) {
  static final String INDEX = "playlists.csv";

  /** For the matches' videos joined end to end, earliest first. */
  SportscodeTimeline joined() {
    SportscodeTimeline timeline = new SportscodeTimeline(padding);
    double elapsed = 0;
    for (MatchSheet match : matches) {
      Video video = videos.apply(match);
      timeline.add(clipsOf(match), video, elapsed);
      elapsed += video.end();
    }
    return timeline;
  }

  /** Returns how many clips were written. */
  int writeFolder(Path folder) throws IOException {
    record Line(String playlist, Playlist.Item item, Video.Span span) {}
    Files.createDirectories(folder);
    for (MatchSheet match : matches) {
      SportscodeTimeline timeline =
          new SportscodeTimeline(clipsOf(match), videos.apply(match), padding);
      if (timeline.clipCount() > 0) {
        Files.write(folder.resolve(fileOf(match)), timeline.toXml());
      }
    }
    List<Line> lines = new ArrayList<>();
    for (Playlist playlist : playlists) {
      for (Playlist.Item item : playlist.items()) {
        videos
            .apply(item.match())
            .spanOf(item.clip().play(), padding)
            .ifPresent(span -> lines.add(new Line(playlist.name(), item, span)));
      }
    }
    Table index =
        Table.of(lines)
            .column("playlist", Line::playlist)
            .column("match_id", line -> line.item.match().id())
            .column("match", line -> line.item.match().title())
            .column("minute", line -> line.item.clip().play().from().minuteLabel())
            .number("video_start_s", 1, line -> line.span.start())
            .number("video_end_s", 1, line -> line.span.end())
            .column("timeline", line -> fileOf(line.item.match()))
            .build();
    try (Writer out = Files.newBufferedWriter(folder.resolve(INDEX))) {
      TableFormat.CSV.write(index, out);
    }
    return lines.size();
  }

  private List<Clip> clipsOf(MatchSheet match) {
    return playlists.stream()
        .flatMap(playlist -> playlist.items().stream())
        .filter(item -> item.match().id().equals(match.id()))
        .map(Playlist.Item::clip)
        .toList();
  }

  private static String fileOf(MatchSheet match) {
    return Words.slug(match.date().map(day -> day + " ").orElse("") + match.id().qualified())
        + ".xml";
  }
}
