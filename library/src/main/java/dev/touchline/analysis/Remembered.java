package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** A result for each match, fetched many at a time when first asked for and then held in memory. */
final class Remembered<R> {
  private final Function<List<MatchSheet>, List<R>> fetch;
  private final Map<MatchId, R> results = new ConcurrentHashMap<>();

  /** Takes a way to get the results of some matches, in their order. */
  Remembered(Function<List<MatchSheet>, List<R>> fetch) {
    this.fetch = fetch;
  }

  /** In the order of the matches. Threads that ask at once may both fetch, but never wait. */
  List<R> of(List<MatchSheet> matches) {
    List<MatchSheet> missing =
        matches.stream().filter(match -> !results.containsKey(match.id())).toList();
    if (!missing.isEmpty()) {
      results.putAll(byId(missing, fetch.apply(missing)));
    }
    return matches.stream().map(match -> requireNonNull(results.get(match.id()))).toList();
  }

  R of(MatchSheet match) {
    return of(List.of(match)).get(0);
  }

  /** Takes one result for each match, in their order. */
  static <R> Map<MatchId, R> byId(List<MatchSheet> matches, List<R> results) {
    Iterator<R> each = results.iterator();
    Map<MatchId, R> byId = new HashMap<>();
    matches.forEach(match -> byId.put(match.id(), each.next()));
    return byId;
  }
}
