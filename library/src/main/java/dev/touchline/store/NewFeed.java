package dev.touchline.store;

import dev.touchline.feed.Match;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.tracking.Tracking;
import java.util.List;

/** A feed on its way in. Its frames are already on disk, so many can wait for one commit. */
public record NewFeed(
    Feed feed, Manifest frames, PlayTables.Rows play, PackedActions actions, List<Note> notes) {

  /** A match that has both tracking and events is stored as two feeds. */
  public static List<Match> split(Match match) {
    if (!match.sheet().hasTracking() || !match.sheet().hasEvents()) {
      return List.of(match);
    }
    return List.of(
        new Match(holding(match.sheet(), true), match.tracking(), List.of(), match.notes()),
        new Match(holding(match.sheet(), false), Tracking.NONE, match.actions(), List.of()));
  }

  private static MatchSheet holding(MatchSheet sheet, boolean tracking) {
    return new MatchSheet(
        sheet.id(),
        sheet.kickOff(),
        sheet.competition(),
        sheet.home(),
        sheet.away(),
        sheet.score(),
        sheet.pitch(),
        sheet.periods(),
        sheet.incidents(),
        tracking,
        !tracking,
        sheet.details());
  }

  public static NewFeed writeFrames(
      Folder folder, Match match, PackedActions actions, String fingerprint, FeedOrigin origin) {
    MatchSheet sheet = match.sheet();
    Staging frames = new Staging(folder);
    if (sheet.hasTracking()) {
      FrameFiles.stage(frames, Feed.keyOf(sheet), match.tracking());
    }
    return new NewFeed(
        new Feed(sheet, fingerprint, sheet.hasTracking() ? frames.stem() : "", origin),
        frames.holding(List.of(Feed.keyOf(sheet))),
        PlayTables.rowsOf(match.tracking()),
        actions,
        match.notes());
  }

  public RowKey key() {
    return feed.key();
  }
}
