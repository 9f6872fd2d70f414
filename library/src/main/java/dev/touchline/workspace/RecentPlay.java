package dev.touchline.workspace;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.touchline.event.Action;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.tracking.Tracking;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads matches' frames and actions, and keeps some in memory for whoever asks next. */
final class RecentPlay {
  /** Enough to make up for a query's overhead, and few enough to be garbage while still young. */
  private static final int MATCHES_A_PASS = 48;

  /** Three matches at 25 Hz. In a single pass, more would only be copied about as garbage. */
  private static final long PASSING_BYTES = 48L << 20;

  /** Ten, for pages, whose analyses come back to the same few matches. */
  private static final long HELD_BYTES = 160L << 20;

  /** Of actions: a season and the one before, in about 200 MB. */
  private static final int MATCHES_HELD = 800;

  private final Catalogue catalogue;

  /** Several analyses of one match tend to follow each other. */
  private final RecentTracking tracking;

  private final Cache<MatchId, List<Action>> actions =
      Caffeine.newBuilder().softValues().maximumSize(MATCHES_HELD).executor(Runnable::run).build();

  RecentPlay(Catalogue catalogue, boolean forPages) {
    this.catalogue = catalogue;
    tracking =
        new RecentTracking(
            Math.min(forPages ? HELD_BYTES : PASSING_BYTES, Runtime.getRuntime().maxMemory() / 8));
  }

  Tracking tracking(MatchSheet match) {
    return tracking.of(match.id(), () -> catalogue.tracking(match));
  }

  /** As {@link #readActions}, keeping them while there is room. */
  Map<MatchId, List<Action>> heldActions(List<MatchSheet> matches) {
    return actions.getAll(
        matches.stream().map(MatchSheet::id).toList(),
        missing ->
            readActions(matches.stream().filter(match -> missing.contains(match.id())).toList()));
  }

  Map<MatchId, List<Action>> readActions(List<MatchSheet> matches) {
    Iterator<List<Action>> read =
        inPasses(matches, catalogue::actions, "", Progress.SILENT).iterator();
    Map<MatchId, List<Action>> byId = new LinkedHashMap<>();
    matches.forEach(match -> byId.put(match.id(), read.next()));
    return byId;
  }

  /**
   * Works on several matches a pass, on all cores, and gives the results in the matches' order. A
   * pass takes neighbouring ids, because their actions lie together on disk.
   */
  static <R> List<R> inPasses(
      List<MatchSheet> matches,
      Function<List<MatchSheet>, List<R>> work,
      String job,
      Progress progress) {
    List<MatchSheet> sorted =
        matches.stream().sorted(Comparator.comparing(match -> match.id().id())).toList();
    Iterator<R> results = Parallel.inShares(sorted, MATCHES_A_PASS, work, job, progress).iterator();
    Map<MatchId, R> byId = new HashMap<>();
    sorted.forEach(match -> byId.put(match.id(), results.next()));
    return matches.stream().map(match -> requireNonNull(byId.get(match.id()))).toList();
  }
}
