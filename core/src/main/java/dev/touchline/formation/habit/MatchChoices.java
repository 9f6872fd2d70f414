package dev.touchline.formation.habit;

import static java.util.Objects.requireNonNull;

import dev.touchline.formation.change.Trigger;
import dev.touchline.formation.habit.Situation.Kind;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.FormationFamily;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What a team did in each situation that arose in one match, while it had eleven players. */
final class MatchChoices {
  private static final int STEP_SECONDS = 60;

  /** A situation that lasted fewer minutes than this gave the coach no time to act. */
  private static final int FEWEST_MINUTES = 5;

  private static final double HOUR_MINUTES = 60;
  private static final Moment SECOND_HALF = new Moment(2, 0);

  private final Outing outing;
  private final Optional<Situation> opponent;
  private final Map<Situation, Set<Choice>> choices = new TreeMap<>();

  MatchChoices(Outing outing, Standings standings) {
    this.outing = outing;
    opponent = standings.opponentOf(outing.sheet(), outing.side()).map(Situation::of);
    minutesBySituation().forEach(this::addShapes);
    if (fullStrengthAt(SECOND_HALF).isPresent()) {
      atHalfTime().forEach(situation -> choices.put(situation, new LinkedHashSet<>()));
    }
    outing.formations().changes(outing.side()).forEach(this::addChange);
  }

  /** Every situation that arose, those in which nothing was done included. */
  Map<Situation, Set<Choice>> choices() {
    return choices;
  }

  /** For each situation, the setup in each of its minutes. */
  private Map<Situation, List<Setup>> minutesBySituation() {
    Map<Situation, List<Setup>> minutes = new TreeMap<>();
    for (Setup setup : outing.setups()) {
      for (Interval interval : setup.intervals()) {
        for (int step = 0; step * STEP_SECONDS < interval.duration(); step++) {
          Moment moment = new Moment(interval.period(), interval.start() + step * STEP_SECONDS);
          for (Situation situation :
              outing.isFullStrength(setup, moment) ? situationsAt(moment) : List.<Situation>of()) {
            minutes.computeIfAbsent(situation, arisen -> new ArrayList<>()).add(setup);
          }
        }
      }
    }
    return minutes;
  }

  private void addShapes(Situation situation, List<Setup> minutes) {
    if (minutes.size() < FEWEST_MINUTES) {
      return;
    }
    choices.put(situation, new LinkedHashSet<>());
    String out = commonest(minutes, Phase.OUT);
    if (minutes.get(0).source() != ShapeSource.TRACKING) {
      add(new Choice(situation, Habit.Kind.PLAYS, "", out));
      return;
    }
    add(new Choice(situation, Habit.Kind.DEFENDS, "", out));
    add(new Choice(situation, Habit.Kind.ATTACKS, "", commonest(minutes, Phase.IN)));
    if (situation.kind() == Kind.OVERALL) {
      List<Setup> inMainShape =
          minutes.stream().filter(setup -> setup.formation(Phase.OUT).equals(out)).toList();
      add(new Choice(situation, Habit.Kind.PAIRS, out, commonest(inMainShape, Phase.IN)));
    }
  }

  private void addChange(Change change) {
    if (change.forced() || change.renamed().isEmpty() || fullStrengthAt(change.at()).isEmpty()) {
      return;
    }
    Habit.Kind kind =
        switch (change.phase()) {
          case OUT -> Habit.Kind.CHANGES_DEFENCE;
          case IN -> Habit.Kind.CHANGES_ATTACK;
          case BOTH -> Habit.Kind.CHANGES;
        };
    List<Situation> situations = situationsAt(change.at());
    if (change.trigger() == Trigger.HALF_TIME && change.at().period() <= SECOND_HALF.period()) {
      situations.addAll(atHalfTime());
    }
    for (Situation situation : situations) {
      // A change shows that there was time to act, however briefly the situation lasted.
      choices.computeIfAbsent(situation, brief -> new LinkedHashSet<>());
      add(new Choice(situation, kind, change.from(), change.to()));
      newFamily(change)
          .ifPresent(family -> add(new Choice(situation, Habit.Kind.SWITCHES, "", family.label())));
    }
  }

  private static Optional<FormationFamily> newFamily(Change change) {
    Optional<FormationFamily> left = Formation.named(change.from()).map(Formation::family);
    return Formation.named(change.to())
        .map(Formation::family)
        .filter(family -> change.phase() != Phase.IN && left.isPresent() && left.get() != family);
  }

  private void add(Choice choice) {
    if (!List.of(choice.from(), choice.formation()).contains(Naming.UNKNOWN)) {
      requireNonNull(choices.get(choice.situation())).add(choice);
    }
  }

  private List<Situation> situationsAt(Moment moment) {
    List<Situation> situations = new ArrayList<>(List.of(Situation.of(Kind.OVERALL)));
    leadAt(moment)
        .ifPresent(
            lead -> byScore(lead, moment).forEach(kind -> situations.add(Situation.of(kind))));
    opponent.ifPresent(situations::add);
    outing
        .formations()
        .spellAt(outing.side().opponent(), Phase.OUT, moment)
        .filter(spell -> spell.pooled().naming().known())
        .ifPresent(spell -> situations.add(new Situation(Kind.AGAINST_SHAPE, spell.formation())));
    return situations;
  }

  private static List<Kind> byScore(int lead, Moment moment) {
    boolean late = moment.clockMinutes() >= HOUR_MINUTES;
    if (lead > 0) {
      return late ? List.of(Kind.AHEAD, Kind.AHEAD_LATE) : List.of(Kind.AHEAD);
    }
    if (lead < 0) {
      return late ? List.of(Kind.BEHIND, Kind.BEHIND_LATE) : List.of(Kind.BEHIND);
    }
    return List.of(Kind.LEVEL);
  }

  private List<Situation> atHalfTime() {
    List<Situation> situations = new ArrayList<>(List.of(Situation.of(Kind.HALF_TIME)));
    leadAt(SECOND_HALF)
        .filter(lead -> lead != 0)
        .map(lead -> Situation.of(lead > 0 ? Kind.HALF_TIME_AHEAD : Kind.HALF_TIME_BEHIND))
        .ifPresent(situations::add);
    return situations;
  }

  /** A goal at this very moment counts, since a change can be dated to the goal that caused it. */
  private Optional<Integer> leadAt(Moment moment) {
    return outing
        .sheet()
        .scoreBefore(new Moment(moment.period(), Math.nextUp(moment.seconds())))
        .map(score -> score.leadOf(outing.side()));
  }

  private Optional<Setup> fullStrengthAt(Moment moment) {
    return outing
        .formations()
        .setupAt(outing.side(), moment)
        .filter(setup -> outing.isFullStrength(setup, moment));
  }

  private static String commonest(List<Setup> minutes, Phase phase) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    minutes.forEach(setup -> counts.merge(setup.formation(phase), 1, Integer::sum));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
