package dev.touchline.formation.habit;

import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.match.MatchId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hipparchus.special.Beta;

/** How often each choice was made, out of the matches in which its situation arose. */
public final class HabitCounts {
  private static final Comparator<Habit> ORDER =
      Comparator.comparing(Habit::situation)
          .thenComparing(Habit::kind)
          .thenComparingInt(habit -> -habit.matches());

  /** Sources differ in how many changes they see, so each is compared with its own kind. */
  private record Occasion(ShapeSource source, Situation situation) {}

  private record SourcedChoice(ShapeSource source, Choice choice) {}

  private record Key(MatchId match, Side side) {}

  private final Standings standings;
  private final Map<Key, MatchChoices> counted = new HashMap<>();
  private final Map<Occasion, Integer> arisen = new HashMap<>();
  private final Map<SourcedChoice, Integer> done = new LinkedHashMap<>();

  /** Takes every side of the matches that set the norm. */
  public HabitCounts(List<Outing> outings, Standings standings) {
    this.standings = standings;
    outings.forEach(outing -> add(outing, new MatchChoices(outing, standings)));
  }

  /** The habits of some outings, each against the rate of all the others here. */
  public List<Habit> habitsOf(List<Outing> outings) {
    HabitCounts own = new HabitCounts(List.of(), standings);
    HabitCounts overlap = new HabitCounts(List.of(), standings);
    for (Outing outing : outings) {
      MatchChoices known = counted.get(keyOf(outing));
      own.add(outing, known != null ? known : new MatchChoices(outing, standings));
      if (known != null) {
        overlap.add(outing, known);
      }
    }
    TeamId team = outings.get(outings.size() - 1).team().id();
    return own.done.keySet().stream()
        .map(SourcedChoice::choice)
        .distinct()
        .map(choice -> habit(team, choice, own, overlap))
        .sorted(ORDER)
        .toList();
  }

  private Habit habit(TeamId team, Choice choice, HabitCounts own, HabitCounts overlap) {
    int matches = 0;
    int outOf = 0;
    int othersDid = 0;
    int othersCould = 0;
    for (ShapeSource source : ShapeSource.values()) {
      if (own.could(source, choice) > 0) {
        matches += own.did(source, choice);
        outOf += own.could(source, choice);
        othersDid += did(source, choice) - overlap.did(source, choice);
        othersCould += could(source, choice) - overlap.could(source, choice);
      }
    }
    return new Habit(
        team,
        choice.situation(),
        choice.kind(),
        choice.from(),
        choice.formation(),
        matches,
        outOf,
        othersDid / (double) othersCould,
        tail(matches, outOf, othersDid + 1, othersCould - othersDid + 1));
  }

  /** The beta-binomial's, so that a rate known from few matches proves little. */
  static double tail(int least, int trials, double alpha, double beta) {
    double tail = 0;
    for (int count = least; count <= trials; count++) {
      double ways = -Math.log(trials + 1.0) - Beta.logBeta(count + 1, trials - count + 1);
      tail +=
          Math.exp(
              ways
                  + Beta.logBeta(count + alpha, trials - count + beta)
                  - Beta.logBeta(alpha, beta));
    }
    return Math.min(1, tail);
  }

  private void add(Outing outing, MatchChoices match) {
    counted.put(keyOf(outing), match);
    ShapeSource source = outing.formations().source().orElse(ShapeSource.EVENTS);
    match
        .choices()
        .forEach(
            (situation, choices) -> {
              arisen.merge(new Occasion(source, situation), 1, Integer::sum);
              choices.forEach(
                  choice -> done.merge(new SourcedChoice(source, choice), 1, Integer::sum));
            });
  }

  private int did(ShapeSource source, Choice choice) {
    return done.getOrDefault(new SourcedChoice(source, choice), 0);
  }

  /** What a source cannot show is not counted against a habit. */
  private int could(ShapeSource source, Choice choice) {
    boolean shows =
        switch (choice.kind()) {
          case PLAYS, CHANGES -> source != ShapeSource.TRACKING;
          case SWITCHES -> true;
          default -> source == ShapeSource.TRACKING;
        };
    return shows ? arisen.getOrDefault(new Occasion(source, choice.situation()), 0) : 0;
  }

  private static Key keyOf(Outing outing) {
    return new Key(outing.sheet().id(), outing.side());
  }
}
