package dev.touchline.workspace;

import static java.util.stream.Collectors.toSet;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.store.Feed;
import dev.touchline.store.FeedChange;
import dev.touchline.store.Folder;
import dev.touchline.store.RowKey;
import dev.touchline.store.Snapshot;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Makes the user's own changes to a workspace, each in one commit. Whoever has the workspace open
 * sees them on opening it again.
 */
public final class Editor {
  private final Workspace workspace;
  private final Folder folder;

  public Editor(Workspace workspace) {
    this.workspace = workspace;
    this.folder = workspace.snapshot().folder();
  }

  /** Every correction as of now, the oldest first. */
  public List<Correction> corrections() {
    return Correction.TABLE.read(Snapshot.newest(folder));
  }

  /** Saves all the edits or none, and returns the new corrections. What already holds adds none. */
  public List<Correction> apply(Edit... edits) {
    List<Correction> added = new ArrayList<>();
    update(
        stored -> {
          int number = stored.stream().mapToInt(Correction::number).max().orElse(0);
          for (Edit edit : edits) {
            List<Correction> news = edit.rows.stream().filter(row -> !holds(row, stored)).toList();
            number += news.isEmpty() ? 0 : 1;
            for (Correction row : news) {
              added.add(row.numbered(number));
            }
          }
          return Stream.concat(stored.stream(), added.stream()).toList();
        });
    return added;
  }

  private static boolean holds(Correction wanted, List<Correction> stored) {
    List<Correction> earlier =
        stored.stream()
            .filter(row -> row.field() == wanted.field() && row.about().equals(wanted.about()))
            .map(row -> row.numbered(wanted.number()))
            .toList();
    return switch (wanted.field()) {
      case NOTE, ABSENCE -> earlier.contains(wanted);
      default -> !earlier.isEmpty() && earlier.get(earlier.size() - 1).equals(wanted);
    };
  }

  /** Takes corrections back, and returns them. What each had replaced holds again. */
  public List<Correction> undo(List<Integer> numbers) {
    List<Correction> undone = new ArrayList<>();
    update(
        stored -> {
          stored.stream().filter(row -> numbers.contains(row.number())).forEach(undone::add);
          for (int number : numbers) {
            if (undone.stream().noneMatch(row -> row.number() == number)) {
              throw new RefusedException(
                  "No correction has the number " + number + ". See touchline edit list.");
            }
          }
          return stored.stream().filter(row -> !numbers.contains(row.number())).toList();
        });
    return undone;
  }

  /**
   * Takes matches out with all their feeds, from every vendor. Their corrections and kick-off times
   * go too, since another match may come to have the same id.
   */
  public void remove(List<MatchSheet> matches) {
    Set<MatchId> ids =
        matches.stream().flatMap(match -> workspace.idsOf(match).stream()).collect(toSet());
    List<RowKey> feeds =
        matches.stream()
            .flatMap(match -> workspace.feedsOf(match).stream())
            .map(feed -> Feed.keyOf(feed.sheet()))
            .toList();
    if (!feeds.isEmpty()) {
      folder.commit(
          newest -> {
            Snapshot rest = newest.with(FeedChange.removing(feeds).applyTo(newest));
            rest = KeptResults.without(rest, feeds);
            rest = rest.with(VideoKickOff.TABLE.changed(rest, stored -> without(ids, stored)));
            return Correction.TABLE.changed(
                rest, stored -> stored.stream().filter(row -> !ids.contains(row.about())).toList());
          });
    }
  }

  /** Stores where the periods of a match start in its video. An empty map forgets them. */
  public void setKickOffs(MatchSheet match, Map<Integer, Double> seconds) {
    List<MatchId> ids = workspace.idsOf(match);
    List<VideoKickOff> rows =
        new TreeMap<>(seconds)
            .entrySet().stream()
                .map(
                    one ->
                        new VideoKickOff(
                            match.id().vendor(), match.id().id(), one.getKey(), one.getValue()))
                .toList();
    folder.commit(
        newest ->
            VideoKickOff.TABLE.changed(
                newest,
                stored -> Stream.concat(without(ids, stored).stream(), rows.stream()).toList()));
  }

  private static List<VideoKickOff> without(Collection<MatchId> ids, List<VideoKickOff> stored) {
    return stored.stream().filter(row -> !ids.contains(row.match())).toList();
  }

  /** Under the lock, so that two edits at once both last. */
  private void update(UnaryOperator<List<Correction>> change) {
    folder.commit(newest -> Correction.TABLE.changed(newest, change));
  }
}
