package dev.touchline.clip;

import dev.touchline.event.Action;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Spell;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Side;
import dev.touchline.possession.Outcome;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import dev.touchline.possession.PossessionChain;
import dev.touchline.space.disruption.Episode;
import dev.touchline.tracking.Possession;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Codes a match for video: its possessions and its findings, from whichever feeds it has. */
public final class Coding {
  /** Possessions shown on each side of a change of shape. */
  private static final int AROUND_A_CHANGE = 3;

  /** A shorter possession, in seconds, is over before a shape can be seen. */
  private static final double SHOWS_A_SHAPE = 5;

  private static final int WORST_MOMENTS = 5;

  /** Seconds by which two feeds may disagree about the end of a possession. */
  private static final double SLACK = 2;

  /** A goal's lead-up in seconds, when no possession of the scorers ends that close to it. */
  private static final double LEAD_UP = 15;

  /** Seconds shown before a shot at the least, so that a rebound or a steal has its cause. */
  private static final double SHOT_LEAD_UP = 8;

  /** Seconds allowed for the ball to travel after a passage's last action. */
  static final double FLIGHT = 1;

  private final MatchSheet match;
  private final MatchFormations formations;

  /** Those that ended in a shot. */
  private final List<Passage> passages;

  private final List<Possession> chains;
  private final List<Possession> possessions;

  /**
   * Possessions are the tracking's, or else the events'.
   *
   * @param tracked empty without tracking
   * @param actions empty without events
   */
  public Coding(
      MatchSheet match,
      List<Possession> tracked,
      List<Action> actions,
      MatchFormations formations) {
    this.match = match;
    this.formations = formations;
    passages =
        Passages.split(actions).stream()
            .filter(passage -> passage.outcome() != Outcome.LOSS)
            .toList();
    chains = PossessionChain.split(actions).stream().map(Coding::possessionOf).toList();
    possessions = tracked.isEmpty() ? chains : tracked;
  }

  /** A clip for the side on the ball and, where its shape is known, one for the side without. */
  public List<Clip> possessions(Side side) {
    return (hasShapes(side) ? Stream.of(Phase.IN, Phase.OUT) : Stream.of(Phase.IN))
        .flatMap(phase -> possessions(side, phase).stream())
        .toList();
  }

  public List<Clip> possessions(Side side, Phase phase) {
    List<Clip> clips = new ArrayList<>();
    for (Possession possession : possessionsIn(side, phase)) {
      String shape = hasShapes(side) ? " " + shape(side, phase, possession) : "";
      clips.add(coded(side, phase.inWords() + shape, possession));
    }
    return clips;
  }

  /** The last possessions in the old shape and the first in the new, in the phase that changed. */
  public List<Clip> changes(Side side) {
    List<Clip> clips = new ArrayList<>();
    for (Change change : formations.changes(side)) {
      List<Possession> settled =
          possessionsIn(side, change.phase()).stream()
              .filter(possession -> possession.interval().duration() >= SHOWS_A_SHAPE)
              .toList();
      int firstAfter =
          (int)
              settled.stream().filter(one -> one.interval().middle().isBefore(change.at())).count();
      String topic =
          "change of shape at %s, %s to %s"
              .formatted(change.at().minuteLabel(), change.from(), change.to());
      int end = Math.min(settled.size(), firstAfter + AROUND_A_CHANGE);
      for (int index = Math.max(0, firstAfter - AROUND_A_CHANGE); index < end; index++) {
        clips.add(
            coded(side, topic, settled.get(index))
                .with("Change", index < firstAfter ? "before" : "after")
                .with("Trigger", change.trigger().label()));
      }
    }
    return clips;
  }

  /** The possessions that hold a side's worst moments, given the very worst first. */
  public List<Clip> disruptions(Side side, List<Episode.Peak> worst) {
    List<Clip> clips = new ArrayList<>();
    for (Episode.Peak peak : worst.subList(0, Math.min(worst.size(), WORST_MOMENTS))) {
      Possession attack = leadingTo(peak.at(), side.opponent());
      clips.add(
          coded(side, "out of shape", attack)
              .with("Rank", Integer.toString(clips.size() + 1))
              .with("Disruption", Math.round(peak.metres()) + " m")
              .with("After", peak.cause())
              .with("Out of place", match.team(side), peak.outOfPlace().player()));
    }
    return clips;
  }

  /** Each shot with the move that led to it. */
  public List<Clip> shots(Side side) {
    List<Clip> clips = new ArrayList<>();
    for (Passage passage : passages) {
      if (passage.side() == side) {
        Action shot = lastOf(passage);
        clips.add(
            framed(side, "shot", moveEndingAt(shot.at(), side))
                .with("Outcome", passage.outcome())
                .with("Player", match.team(side), shot.player())
                .with("Passes", Integer.toString(passage.passes().size())));
      }
    }
    return clips;
  }

  /** Each timed goal for a side, own goals included, with the move that led to it. */
  public List<Clip> goals(Side side) {
    List<Clip> clips = new ArrayList<>();
    for (Incident goal : match.incidents()) {
      if (goal.isGoalFor(side)) {
        String group = goal.kind() == Incident.Kind.OWN_GOAL ? "Own goal" : "Player";
        clips.add(
            framed(side, "goal", moveEndingAt(goal.at(), side))
                .with(group, match.team(goal.side()), goal.player()));
      }
    }
    return clips;
  }

  /** A framed clip with how the possession ended, where events tell. */
  private Clip coded(Side side, String topic, Possession possession) {
    Clip clip = framed(side, topic, possession);
    return match.hasEvents() ? clip.with("Outcome", outcomeOf(possession)) : clip;
  }

  /** A clip with its phase and, where they are known, both teams' shapes. */
  private Clip framed(Side side, String topic, Possession possession) {
    Phase phase = possession.side() == side ? Phase.IN : Phase.OUT;
    Clip clip = Clip.of(match, side, topic, possession.interval()).with("Phase", phase.inWords());
    return hasShapes(side)
        ? clip.with("Shape", shape(side, phase, possession))
            .with("Opponents' shape", shape(side.opponent(), phase.opposite(), possession))
        : clip;
  }

  private boolean hasShapes(Side side) {
    return match.hasTracking()
        || formations.setups(side).stream()
            .anyMatch(setup -> !setup.main().formation().equals(Naming.UNKNOWN));
  }

  private String shape(Side side, Phase phase, Possession possession) {
    return formations
        .spellAt(side, phase, possession.interval().middle())
        .map(Spell::formation)
        .orElse(Naming.UNKNOWN);
  }

  /** The best outcome of the shots that are nearer to this possession than to the side's next. */
  private Outcome outcomeOf(Possession possession) {
    Interval play = possession.interval();
    Interval loosely = new Interval(play.period(), play.start(), play.end() + SLACK);
    return passages.stream()
        .filter(passage -> loosely.contains(lastOf(passage).at()))
        .filter(
            shot ->
                latestBy(lastOf(shot).at(), shot.side(), possessions)
                    .equals(Optional.of(possession)))
        .map(Passage::outcome)
        .min(Comparator.naturalOrder())
        .orElse(Outcome.LOSS);
  }

  /**
   * The whole move up to a shot or a goal. Events follow it through rebounds, as tracking may not.
   */
  private Possession moveEndingAt(Moment moment, Side side) {
    double start =
        latestBy(moment, side, chains.isEmpty() ? possessions : chains)
            .map(Possession::interval)
            .filter(latest -> latest.end() > moment.seconds() - LEAD_UP)
            .map(latest -> Math.min(latest.start(), moment.seconds() - SHOT_LEAD_UP))
            .orElse(moment.seconds() - LEAD_UP);
    return new Possession(
        side, new Interval(moment.period(), Math.max(0, start), moment.seconds() + FLIGHT));
  }

  /** The side's possession at or just before a moment, stretched to reach it. */
  private Possession leadingTo(Moment moment, Side side) {
    Interval leadUp =
        new Interval(moment.period(), Math.max(0, moment.seconds() - LEAD_UP), moment.seconds());
    Interval play =
        latestBy(moment, side, possessions)
            .map(Possession::interval)
            .filter(latest -> latest.end() > leadUp.start())
            .orElse(leadUp);
    return new Possession(
        side,
        new Interval(play.period(), play.start(), Math.max(play.end(), moment.seconds() + FLIGHT)));
  }

  /** The side's last possession of the period to have begun by a moment. */
  private static Optional<Possession> latestBy(Moment moment, Side side, List<Possession> all) {
    return all.stream()
        .filter(
            one ->
                one.side() == side
                    && one.interval().period() == moment.period()
                    && one.interval().start() <= moment.seconds())
        .reduce((earlier, later) -> later);
  }

  private List<Possession> possessionsIn(Side side, Phase phase) {
    return possessions.stream()
        .filter(one -> phase == Phase.BOTH || (one.side() == side) == (phase == Phase.IN))
        .toList();
  }

  private static Possession possessionOf(PossessionChain chain) {
    Interval play = chain.interval();
    return new Possession(
        chain.side(), new Interval(play.period(), play.start(), play.end() + FLIGHT));
  }

  private static Action lastOf(Passage passage) {
    return passage.actions().get(passage.actions().size() - 1);
  }
}
