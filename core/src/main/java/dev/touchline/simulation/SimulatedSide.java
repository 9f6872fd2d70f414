package dev.touchline.simulation;

import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.KeeperStint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One side during a match: who is on, what the coach asks for, and the record of both. */
final class SimulatedSide {
  final Side side;
  final TeamPlan plan;

  /** Indexed by role. */
  final List<Runner> outfield = new ArrayList<>();

  final List<PlantedSpell> spells = new ArrayList<>();
  Runner keeper;
  Tactics tactics;

  /** Turns the pitch's coordinates into the team's own, and back. */
  int sign;

  int goals;

  private final List<Runner> starters = new ArrayList<>();
  private final List<Runner> bench = new ArrayList<>();
  private final List<TeamPlan.Change> changesLeft;
  private final List<TeamPlan.Substitution> substitutionsLeft;
  private @Nullable Moment dismissalLeft;
  private double spellStart;

  SimulatedSide(TeamPlan plan, Side side) {
    this.plan = plan;
    this.side = side;
    for (int role = 0; role < TeamPlan.ROLES; role++) {
      starters.add(new Runner(plan, side, role, plan.rested().contains(role)));
      bench.add(new Runner(plan, side, role, !plan.rested().contains(role)));
    }
    outfield.addAll(starters.subList(0, TeamPlan.KEEPER));
    keeper = starters.get(TeamPlan.KEEPER);
    tactics = plan.tactics();
    changesLeft = new ArrayList<>(plan.changes());
    substitutionsLeft = new ArrayList<>(plan.substitutions());
    dismissalLeft = plan.dismissal();
  }

  void startPeriod(int attackSign) {
    sign = attackSign;
    spellStart = 0;
  }

  List<Runner> onPitch() {
    List<Runner> all = new ArrayList<>(outfield);
    all.add(keeper);
    return all;
  }

  Runner nearestTo(Body place, @Nullable Runner except) {
    Runner nearest = keeper;
    double least = Double.POSITIVE_INFINITY;
    for (Runner runner : outfield) {
      double distance = runner.distanceTo(place);
      if (distance < least && !runner.equals(except)) {
        nearest = runner;
        least = distance;
      }
    }
    return nearest;
  }

  void reviewTactics(Moment now, int lead) {
    for (TeamPlan.Change change : changesLeft) {
      if (!now.isBefore(change.from()) && change.when().holds(lead)) {
        endSpell(now);
        tactics = change.to();
        changesLeft.remove(change);
        return;
      }
    }
  }

  /** Makes the substitutions and the dismissal that were waiting for a stoppage. */
  List<Incident> useStoppage(Moment now) {
    List<Incident> incidents = new ArrayList<>();
    if (dismissalLeft != null && !now.isBefore(dismissalLeft)) {
      incidents.add(dismiss(now));
    }
    for (TeamPlan.Substitution planned : List.copyOf(substitutionsLeft)) {
      if (!now.isBefore(planned.from())) {
        substitutionsLeft.removeIf(other -> other.role() == planned.role());
        onPitch().stream()
            .filter(runner -> runner.role == planned.role() && starters.contains(runner))
            .forEach(leaving -> incidents.add(substitute(leaving, now)));
      }
    }
    return incidents;
  }

  private Incident dismiss(Moment now) {
    endSpell(now);
    Runner offender = outfield.remove(outfield.size() - 1);
    tactics = tactics.withTenPlayers();
    dismissalLeft = null;
    changesLeft.clear();
    return new Incident(Incident.Kind.RED_CARD, now, side, offender.id, null);
  }

  private Incident substitute(Runner leaving, Moment now) {
    endSpell(now);
    Runner entering = bench.get(leaving.role);
    entering.place(0, -Pitch.STANDARD.width() / 2);
    if (leaving.keepsGoal()) {
      keeper = entering;
    } else {
      outfield.set(leaving.role, entering);
    }
    return new Incident(Incident.Kind.SUBSTITUTION, now, side, leaving.id, entering.id);
  }

  void endSpell(Moment now) {
    if (now.seconds() > spellStart) {
      Interval interval = new Interval(now.period(), spellStart, now.seconds());
      List<PlayerId> players = outfield.stream().map(runner -> runner.id).toList();
      spells.add(new PlantedSpell(side, interval, tactics, players));
      onPitch().forEach(runner -> runner.played(interval));
    }
    spellStart = now.seconds();
  }

  List<KeeperStint> keepersIn(int period) {
    List<KeeperStint> keepers = new ArrayList<>();
    for (Runner runner : List.of(starters.get(TeamPlan.KEEPER), bench.get(TeamPlan.KEEPER))) {
      runner.stints.stream()
          .filter(stint -> stint.period() == period)
          .forEach(stint -> keepers.add(new KeeperStint(side, runner.id, stint)));
    }
    return keepers;
  }

  TeamSheet sheet() {
    List<Runner> members = new ArrayList<>(starters);
    members.addAll(bench);
    members.sort(Comparator.comparingInt(runner -> runner.shirt));
    return new TeamSheet(
        new TeamId(MatchPlan.VENDOR, Integer.toString(plan.number())),
        plan.name(),
        plan.tactics().outOfPossession().label(),
        members.stream().map(this::listed).toList());
  }

  private Player listed(Runner runner) {
    return new Player(
        runner.id,
        plan.name() + " " + runner.shirt,
        runner.shirt,
        plan.tactics().outOfPossession().position(runner.role),
        starters.contains(runner),
        runner.stints);
  }
}
