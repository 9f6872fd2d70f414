package dev.touchline.store;

import static dev.touchline.workspace.Fixtures.events;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.tracking.Tracking;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The database hands rows over in blocks, and a feed may begin a few rows before one ends. */
class RowOrderTest {
  private static final int FEEDS = 24;

  @TempDir Path folder;

  private final List<Match> feeds = IntStream.range(0, FEEDS).mapToObj(RowOrderTest::feed).toList();

  @Test
  void actionsKeepTheirOrderWhicheverFeedsAreReadTogether() {
    Importer.store(folder, feeds);

    for (int first = 0; first < FEEDS; first++) {
      assertStored(feeds.subList(first, FEEDS));
    }
  }

  @Test
  void andWhenOthersAreTakenOutOfTheirFile() {
    Importer.store(folder, feeds);
    Importer.remove(folder, List.of(feeds.get(0).sheet(), feeds.get(7).sheet()));

    assertStored(feeds.subList(1, 7));
    assertStored(feeds.subList(8, FEEDS));
  }

  private void assertStored(List<Match> expected) {
    List<Feed> asked =
        expected.stream().map(feed -> new Feed(feed.sheet(), "", "", FeedOrigin.UNKNOWN)).toList();
    List<List<Action>> read = ActionTable.read(Snapshot.newest(LocalFolder.open(folder)), asked);
    for (int feed = 0; feed < expected.size(); feed++) {
      assertThat(read.get(feed).stream().mapToDouble(Action::seconds).toArray())
          .isEqualTo(expected.get(feed).actions().stream().mapToDouble(Action::seconds).toArray());
    }
  }

  /** Two rows short of a block, so each begins a little earlier in one than the last did. */
  private static Match feed(int index) {
    Match played = events(10 + index, 1);
    List<Action> actions =
        IntStream.range(0, ColumnStream.BLOCK_ROWS - 2)
            .mapToObj(number -> played.actions().get(0).withSeconds(number))
            .toList();
    return new Match(played.sheet(), Tracking.NONE, actions, List.of());
  }
}
