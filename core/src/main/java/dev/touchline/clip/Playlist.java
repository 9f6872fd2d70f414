package dev.touchline.clip;

import dev.touchline.match.MatchSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Clips from several matches that show one thing about a team, in order of play. */
public record Playlist(String name, List<Item> items) {
  /** As many as a meeting has time for. */
  static final int MOST_CLIPS = 12;

  /** A clip and its match. */
  public record Item(MatchSheet match, Clip clip) {}

  /**
   * Takes each match's clips, the best first, and chooses from the matches in turn, the latest
   * first. No two of those chosen overlap.
   */
  public static Playlist of(String name, List<List<Item>> byMatch) {
    List<Item> chosen = new ArrayList<>();
    int deepest = byMatch.stream().mapToInt(List::size).max().orElse(0);
    for (int place = 0; place < deepest && chosen.size() < MOST_CLIPS; place++) {
      for (int match = byMatch.size() - 1; match >= 0 && chosen.size() < MOST_CLIPS; match--) {
        byMatch.get(match).stream()
            .skip(place)
            .limit(1)
            .filter(item -> chosen.stream().noneMatch(other -> overlap(item, other)))
            .forEach(chosen::add);
      }
    }
    return new Playlist(
        name,
        chosen.stream()
            .sorted(
                Comparator.comparing(Item::match, MatchSheet.BY_KICK_OFF)
                    .thenComparing(item -> item.clip.play().from()))
            .map(
                item ->
                    new Item(item.match, item.clip.onRow(name).with("Match", item.match.title())))
            .toList());
  }

  private static boolean overlap(Item one, Item other) {
    return one.match.id().equals(other.match.id())
        && one.clip.play().overlap(other.clip.play()) > 0;
  }
}
