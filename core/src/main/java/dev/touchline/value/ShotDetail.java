package dev.touchline.value;

import dev.touchline.event.Action;
import dev.touchline.event.Qualifiers;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What some vendors record about a shot and others do not. */
public enum ShotDetail {
  BODY_PART,
  CROSS,
  PASS_HEIGHT,
  THROUGH_BALL,
  AERIAL_DUEL,
  COUNTER_ATTACK,
  PRESSURE,
  FREEZE_FRAME;

  /** A feed that gives a flag anywhere in a match means "no" wherever it is silent. */
  static Set<ShotDetail> flaggedIn(List<Action> match) {
    Set<ShotDetail> flags = EnumSet.range(CROSS, PRESSURE);
    flags.removeIf(flag -> !flag.isOnAny(match));
    return flags;
  }

  static Set<ShotDetail> seenOn(Action shot) {
    Set<ShotDetail> seen = EnumSet.allOf(ShotDetail.class);
    seen.removeIf(detail -> !detail.isOn(shot));
    return seen;
  }

  private boolean isOnAny(List<Action> actions) {
    for (Action action : actions) {
      if (isOn(action)) {
        return true;
      }
    }
    return false;
  }

  private boolean isOn(Action action) {
    Qualifiers seen = action.qualifiers();
    return switch (this) {
      case BODY_PART -> seen.bodyPart() != null;
      case CROSS -> seen.isCross() != null;
      case PASS_HEIGHT -> seen.height() != null;
      case THROUGH_BALL -> seen.isThroughBall() != null;
      case AERIAL_DUEL -> seen.subtype() == Qualifiers.Subtype.AERIAL_DUEL;
      case COUNTER_ATTACK -> seen.isCounterAttack() != null;
      case PRESSURE -> seen.underPressure() != null;
      case FREEZE_FRAME -> seen.freezeFrame() != null;
    };
  }
}
