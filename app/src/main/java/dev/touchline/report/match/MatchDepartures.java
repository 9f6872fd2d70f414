package dev.touchline.report.match;

import dev.touchline.finding.Departure;
import dev.touchline.finding.measure.Measure;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Headlines;
import dev.touchline.report.page.Headlines.Headline;
import java.util.List;

/** Where each side was clearly unlike itself in its earlier matches of the season. */
final class MatchDepartures {
  private static final int MOST_A_SIDE = 2;

  private MatchDepartures() {}

  static List<Headline> headlines(MatchSubject match) {
    return MatchSubject.SIDES.stream()
        .flatMap(
            side ->
                match.study().profiles().departures(match.sheet(), side).stream()
                    .limit(MOST_A_SIDE))
        .map(departure -> headline(match, departure))
        .toList();
  }

  private static Headline headline(MatchSubject match, Departure departure) {
    Measure measure = departure.measure();
    String label = measure.label().replace(", a match", " in 90 minutes");
    return new Headline(
        Headlines.Kind.UNUSUAL,
        "%s, %s: %s, and usually %s."
            .formatted(
                match.name(departure.side()),
                Words.uncapitalised(label),
                measure.unit().format(departure.value()),
                measure.unit().format(departure.usual())),
        "Far %s than in their earlier matches this season. %s"
            .formatted(departure.standardScore() > 0 ? "higher" : "lower", measure.definition()));
  }
}
