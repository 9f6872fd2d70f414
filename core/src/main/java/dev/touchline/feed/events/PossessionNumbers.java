package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import dev.touchline.possession.PossessionChain;
import java.util.ArrayList;
import java.util.List;

/** Numbers a match's possessions: as the vendor does, or else by {@link PossessionChain}. */
final class PossessionNumbers {
  private PossessionNumbers() {}

  /** The vendor's own numbers are kept, and an action that lacks one takes the one before it. */
  static List<Action> of(List<Action> play) {
    boolean given = play.stream().anyMatch(action -> action.qualifiers().possession() != null);
    return given ? withGapsFilled(play) : inferred(play);
  }

  private static List<Action> withGapsFilled(List<Action> play) {
    List<Action> numbered = new ArrayList<>(play.size());
    int number = 1;
    for (Action action : play) {
      Integer own = action.qualifiers().possession();
      number = own == null ? number : own;
      numbered.add(own == null ? in(number, action) : action);
    }
    return numbered;
  }

  private static List<Action> inferred(List<Action> play) {
    List<Action> numbered = new ArrayList<>(play.size());
    int number = 0;
    for (PossessionChain chain : PossessionChain.split(play)) {
      number++;
      for (Action action : chain.play()) {
        numbered.add(in(number, action));
      }
    }
    return numbered.isEmpty() ? withGapsFilled(play) : numbered;
  }

  private static Action in(int possession, Action action) {
    Qualifiers.Builder qualifiers = action.qualifiers().toBuilder();
    qualifiers.possession = possession;
    return action.withQualifiers(qualifiers.build());
  }
}
