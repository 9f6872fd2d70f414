package dev.touchline.formation.spell;

import dev.touchline.event.Action;
import dev.touchline.formation.action.ActionReader;
import dev.touchline.formation.action.SideActions;
import dev.touchline.formation.change.Break;
import dev.touchline.formation.change.Prompt;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.name.Role;
import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.position.PositionStint;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.numeric.Assignment;
import dev.touchline.possession.PossessionChain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One side of a match without tracking, and its setup over any stretch of a known formation. */
record EventSide(
    MatchSheet sheet,
    Side side,
    ShapeSource source,
    SideActions actions,
    List<PossessionChain> chains,
    ActionReader reader) {
  /** The back line needs this many defensive actions to be given a height. */
  private static final int FEWEST_STOPS = 5;

  /** What the feed itself says against a player's having a slot at some moment. */
  interface Misfit {
    Misfit NONE = (player, slot, at) -> 0;

    double of(PlayerId player, Formation.Slot slot, Moment at);
  }

  /** Roles are assigned anew whenever the players change, and at the other moments given. */
  List<PositionStint> stints(
      Stretch stretch, Formation formation, Misfit misfit, List<Moment> moves) {
    List<Interval> intervals = stretch.intervals(sheet.periods());
    List<PositionStint> stints = new ArrayList<>();
    Map<PlayerId, Integer> held = Map.of();
    for (int index = 0; index < actions.lineups().size(); index++) {
      Personnel lineup = actions.lineups().get(index);
      for (Interval part : cut(lineup.interval().sharedWith(intervals), moves)) {
        for (PlayerId keeper : actions.keepers().get(index).players()) {
          stints.add(PositionStint.of(side, keeper, part, Role.GOALKEEPER, formation.name()));
        }
        held =
            assignSlots(
                new Personnel(part, lineup.players()), stretch.until(), formation, misfit, held);
        held.forEach(
            (player, slot) ->
                stints.add(
                    PositionStint.of(
                        side,
                        player,
                        part,
                        formation.outfieldRoles().get(slot),
                        formation.name())));
      }
    }
    return stints;
  }

  Setup setup(Stretch stretch, Formation formation, Naming naming, List<PositionStint> stints) {
    List<Interval> intervals = stretch.intervals(sheet.periods());
    List<PossessionChain> within = chainsIn(stretch);
    RolePlaces places =
        new RolePlaces(
            formation, stints, actions.between(stretch.from(), stretch.until()), sheet.pitch());
    List<Spell> spells = new ArrayList<>();
    double seconds = stretch.seconds(sheet.periods());
    spells.add(
        spell(Phase.BOTH, intervals, places.overall(naming, lineHeight(places, within), seconds)));
    places.buildUp(seconds).ifPresent(shape -> spells.add(spell(Phase.IN, intervals, shape)));
    return setup(intervals, spells, stints, within);
  }

  /** For a stretch with too few actions. */
  Setup unknown(Stretch stretch) {
    List<Interval> intervals = stretch.intervals(sheet.periods());
    PooledShape none = PooledShape.unknown(stretch.seconds(sheet.periods()));
    return setup(
        intervals, List.of(spell(Phase.BOTH, intervals, none)), List.of(), chainsIn(stretch));
  }

  private List<PossessionChain> chainsIn(Stretch stretch) {
    return chains.stream().filter(chain -> stretch.contains(chain.first().at())).toList();
  }

  /** The change from one setup to the next. */
  Change change(Setup before, Setup after, Break when, boolean forced) {
    return new Change(
        sheet.id(),
        before.team(),
        side,
        source,
        when.at(),
        when.earliest(),
        when.latest(),
        Phase.BOTH,
        before.formation(Phase.BOTH),
        after.formation(Phase.BOTH),
        List.of(Phase.BOTH),
        Double.NaN,
        forced,
        when.probability(),
        Prompt.behind(sheet, side, when.at()));
  }

  private Setup setup(
      List<Interval> intervals,
      List<Spell> spells,
      List<PositionStint> stints,
      List<PossessionChain> within) {
    Style style = Style.of(side, within, sheet.pitch());
    return new Setup(
        sheet.id(), sheet.team(side).id(), side, intervals, spells, List.of(), stints, style);
  }

  private Spell spell(Phase phase, List<Interval> intervals, PooledShape pooled) {
    return new Spell(
        sheet.id(), sheet.team(side).id(), side, source, phase, intervals, pooled, List.of());
  }

  /** Each player's slot, judged on what they did from here to the end of the stretch. */
  private Map<PlayerId, Integer> assignSlots(
      Personnel lineup,
      Moment until,
      Formation formation,
      Misfit misfit,
      Map<PlayerId, Integer> held) {
    List<Formation.Slot> outfield = formation.outfield();
    int slots = outfield.size();
    if (lineup.size() > slots || lineup.size() == 0) {
      return Map.of();
    }
    double[] costs =
        reader.costs(
            actions.profile(lineup.players(), lineup.interval().from(), until), formation, held);
    Moment middle = lineup.interval().middle();
    for (int cell = 0; cell < costs.length; cell++) {
      costs[cell] +=
          misfit.of(lineup.players().get(cell / slots), outfield.get(cell % slots), middle);
    }
    Assignment solver = new Assignment(slots);
    solver.solve(costs, lineup.size(), slots);
    Map<PlayerId, Integer> assigned = new LinkedHashMap<>();
    lineup.players().forEach(player -> assigned.put(player, solver.columnOf(assigned.size())));
    return assigned;
  }

  private static List<Interval> cut(List<Interval> intervals, List<Moment> moments) {
    List<Interval> parts = new ArrayList<>();
    for (Interval interval : intervals) {
      double start = interval.start();
      for (Moment moment : moments) {
        if (interval.contains(moment) && moment.seconds() > start) {
          parts.add(new Interval(interval.period(), start, moment.seconds()));
          start = moment.seconds();
        }
      }
      parts.add(new Interval(interval.period(), start, interval.end()));
    }
    return parts;
  }

  /** Metres from goal at which the back line met the opponents' open play; NaN if it seldom did. */
  private double lineHeight(RolePlaces places, List<PossessionChain> within) {
    double sum = 0;
    int stops = 0;
    for (PossessionChain chain : within) {
      Action.Restart start = chain.first().restart();
      if (start == Action.Restart.CORNER || start == Action.Restart.FREE_KICK) {
        continue;
      }
      List<Action> winning = chain.afterTurnover() ? List.of(chain.first()) : List.of();
      for (Action action : chain.side() == side ? winning : chain.play()) {
        if (action.side() == side
            && action.type() != Action.Type.PRESSURE
            && places.isByBackLine(action)
            && !Float.isNaN(action.x())) {
          sum += action.x();
          stops++;
        }
      }
    }
    return stops < FEWEST_STOPS ? Double.NaN : sum / stops + sheet.pitch().length() / 2;
  }
}
