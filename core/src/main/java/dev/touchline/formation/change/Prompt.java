package dev.touchline.formation.change;

import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;

/** A moment that gives a coach a reason or a chance to change shape. */
public record Prompt(Trigger trigger, Moment at) {
  /** A change may be dated this many seconds before its prompt, since its time is an estimate. */
  private static final double EARLY_SECONDS = 90;

  public static List<Prompt> of(MatchSheet sheet, Side side) {
    List<Prompt> prompts = new ArrayList<>();
    for (Period period : sheet.periods()) {
      if (period.number() > 1) {
        prompts.add(new Prompt(Trigger.HALF_TIME, period.whole().from()));
      }
    }
    for (Incident incident : sheet.incidents()) {
      if (incident.isDismissal()) {
        prompts.add(new Prompt(Trigger.CARD, incident.at()));
      } else if (incident.isGoalFor(side) || incident.isGoalFor(side.opponent())) {
        prompts.add(new Prompt(Trigger.GOAL, incident.at()));
      } else if (incident.kind() == Incident.Kind.SUBSTITUTION && incident.side() == side) {
        prompts.add(new Prompt(Trigger.SUBSTITUTION, incident.at()));
      }
    }
    return prompts;
  }

  /** The likely trigger of a side's change at a moment. */
  public static Trigger behind(MatchSheet sheet, Side side, Moment change) {
    return of(sheet, side).stream()
        .filter(prompt -> prompt.explains(sheet, change))
        .map(Prompt::trigger)
        .sorted()
        .findFirst()
        .orElse(Trigger.NONE);
  }

  private boolean explains(MatchSheet sheet, Moment change) {
    double after = elapsed(sheet, change) - elapsed(sheet, at);
    return after >= -EARLY_SECONDS && after <= trigger.lag();
  }

  /** Seconds of play since kick-off. */
  public static double elapsed(MatchSheet sheet, Moment moment) {
    return moment.seconds()
        + sheet.periods().stream()
            .filter(period -> period.number() < moment.period())
            .mapToDouble(Period::duration)
            .sum();
  }
}
