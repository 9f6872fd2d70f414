package dev.touchline.formation.spell;

import dev.touchline.match.MatchSheet;
import java.util.Locale;

/** What a side's shape was read from, the best first. It prints in lower case. */
public enum ShapeSource {
  TRACKING("tracking"),
  DECLARED("the feed's declared formations"),
  EVENTS("the players' actions");

  private final String words;

  ShapeSource(String words) {
    this.words = words;
  }

  /** Declarations count when both sides have them. */
  public boolean isIn(MatchSheet match) {
    return switch (this) {
      case TRACKING -> match.hasTracking();
      case DECLARED ->
          !Declarations.of(match.home()).isEmpty() && !Declarations.of(match.away()).isEmpty();
      case EVENTS -> match.hasEvents();
    };
  }

  /** As it stands after "from". */
  public String inWords() {
    return words;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
