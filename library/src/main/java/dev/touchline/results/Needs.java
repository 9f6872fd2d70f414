package dev.touchline.results;

import dev.touchline.analysis.Study;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import java.util.function.Predicate;

/** What a match must have for a result to be made of it. */
public enum Needs {
  NOTHING("", match -> true),
  EVENTS("events", MatchSheet::hasEvents),
  TRACKING("tracking", MatchSheet::hasTracking);

  private final String words;

  @SuppressWarnings("ImmutableEnumChecker") // The predicates hold no state.
  private final Predicate<MatchSheet> test;

  Needs(String words, Predicate<MatchSheet> test) {
    this.words = words;
    this.test = test;
  }

  public boolean areMetBy(Study study) {
    return this == NOTHING || study.matches().stream().anyMatch(test);
  }

  /** Refuses a study in which no match has what is needed. */
  public void require(Study study) {
    if (!areMetBy(study)) {
      throw refusal();
    }
  }

  RefusedException refusal() {
    return new RefusedException("This needs " + words + ", and none of these matches has any.");
  }
}
