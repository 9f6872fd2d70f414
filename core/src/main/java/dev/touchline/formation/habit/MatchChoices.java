package dev.touchline.formation.habit;

import dev.touchline.formation.change.Trigger;
import dev.touchline.formation.habit.Situation.Kind;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.Setup;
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

  record Deed(Habit.Kind kind, String from, String formation) {}

  private final Outing outing;
  private final Standings standings;
  private final Map<Situation, Set<Deed>> deeds = new TreeMap<>();

  MatchChoices(Outing outing, Standings standings) {
    this.outing = outing;
    this.standings = standings;
    minutesBySituation().forEach(this::addShapes);
    if (fullStrengthAt(SECOND_HALF).isPresent()) {
      atHalfTime().forEach(situation -> deeds.put(situation, new LinkedHashSet<>()));
    }
    outing.formations().changes(outing.side()).forEach(this::addChange);
  }

  /** Every situation that arose, those in which nothing was done included. */
  Map<Situation, Set<Deed>> deeds() {
    return deeds;
  }

  /** For each situation, the setup in each of its minutes. */
  private Map<Situation, List<Setup>> minutesBySituation() {
    Map<Situation, List<Setup>> minutes = new TreeMap<>();
    for (Setup setup : outing.setups()) {
      for (Interval interval : atFullStrength(setup) ? setup.intervals() : List.<Interval>of()) {
        for (int step = 0; step * STEP_SECONDS < interval.duration(); step++) {
          Moment moment = new Moment(interval.period(), interval.start() + step * STEP_SECONDS);
          for (Situation situation : situationsAt(moment)) {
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
    String out = commonest(minutes, Phase.OUT);
    List<Setup> inMainShape =
        minutes.stream().filter(setup -> setup.formation(Phase.OUT).equals(out)).toList();
    deeds.put(situation, new LinkedHashSet<>());
    add(situation, new Deed(Habit.Kind.DEFENDS, "", out));
    add(situation, new Deed(Habit.Kind.ATTACKS, "", commonest(minutes, Phase.IN)));
    if (situation.kind() == Kind.OVERALL) {
      add(situation, new Deed(Habit.Kind.PAIRS, out, commonest(inMainShape, Phase.IN)));
    }
  }

  private void addChange(Change change) {
    boolean chosen = !Double.isNaN(change.shift()) && fullStrengthAt(change.at()).isPresent();
    if (!chosen || change.renamed().isEmpty()) {
      return;
    }
    Habit.Kind kind =
        change.phase() == Phase.OUT ? Habit.Kind.CHANGES_DEFENCE : Habit.Kind.CHANGES_ATTACK;
    List<Situation> situations = situationsAt(change.at());
    if (change.trigger() == Trigger.HALF_TIME && change.at().period() <= SECOND_HALF.period()) {
      situations.addAll(atHalfTime());
    }
    situations.forEach(situation -> add(situation, new Deed(kind, change.from(), change.to())));
  }

  private void add(Situation situation, Deed deed) {
    Set<Deed> done = deeds.get(situation);
    if (done != null && !List.of(deed.from(), deed.formation()).contains(Naming.UNKNOWN)) {
      done.add(deed);
    }
  }

  private List<Situation> situationsAt(Moment moment) {
    List<Situation> situations = new ArrayList<>(List.of(Situation.of(Kind.OVERALL)));
    leadAt(moment)
        .ifPresent(
            lead -> byScore(lead, moment).forEach(kind -> situations.add(Situation.of(kind))));
    standings
        .opponentOf(outing.sheet(), outing.side())
        .map(Situation::of)
        .ifPresent(situations::add);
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
    return outing.formations().setupAt(outing.side(), moment).filter(MatchChoices::atFullStrength);
  }

  static boolean atFullStrength(Setup setup) {
    return setup.spells().get(0).pooled().shape().players() == Shape.FULL_SIDE;
  }

  private static String commonest(List<Setup> minutes, Phase phase) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    minutes.forEach(setup -> counts.merge(setup.formation(phase), 1, Integer::sum));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }
}
