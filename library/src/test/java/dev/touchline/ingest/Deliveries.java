package dev.touchline.ingest;

import dev.touchline.feed.Match;
import dev.touchline.match.Player;
import dev.touchline.match.Side;
import dev.touchline.tracking.Track;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.TrackedPlayer;
import dev.touchline.tracking.Tracking;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Short simulated matches as files: whole, in part, bare of companions or under another name. */
final class Deliveries {
  private final Path root;
  private int folders;

  Deliveries(Path root) {
    this.root = root;
  }

  /** StatsBomb's events, line-ups and list of matches, in a new folder. */
  Path statsBomb(Match match) throws IOException {
    Path folder = newFolder();
    StatsBombWriter.write(match, folder);
    return folder;
  }

  /** StatsBomb's events alone, in a new folder. */
  Path eventsAlone(Match match, String name) throws IOException {
    Path events = statsBomb(match).resolve("events/" + match.sheet().id() + ".json");
    return Files.copy(events, newFolder().resolve(name + ".json"));
  }

  /** A plain table of frames, in a new folder. */
  Path table(Match match, String name) throws IOException {
    StringBuilder rows = new StringBuilder("period,time_s,side,player_id,x,y\n");
    for (TrackedPeriod period : match.tracking().periods()) {
      for (int frame = 0; frame < period.clock().frames(); frame++) {
        String time = period.number() + "," + period.clock().seconds(frame) + ",";
        addRow(rows, time + "ball,", period.ball(), frame);
        for (TrackedPlayer player : period.players()) {
          Player listed = match.sheet().team(player.side()).find(player.id()).orElseThrow();
          String side = player.side() == Side.HOME ? "home," : "away,";
          addRow(rows, time + side + listed.shirt(), player.track(), frame);
        }
      }
    }
    return Files.writeString(newFolder().resolve(name + ".csv"), rows);
  }

  private static void addRow(StringBuilder rows, String who, Track track, int frame) {
    if (track.seenAt(frame)) {
      rows.append(who).append(',').append(track.x(frame)).append(',').append(track.y(frame));
      rows.append('\n');
    }
  }

  /** As the match stood at half-time. */
  static Match firstHalf(Match match) {
    return new Match(
        match.sheet(),
        new Tracking(match.tracking().periods().subList(0, 1)),
        match.actions().stream().filter(action -> action.period() == 1).toList(),
        match.notes());
  }

  Path newFolder() throws IOException {
    return Files.createDirectories(root.resolve("delivery" + (100 + folders++)));
  }
}
