package dev.touchline.formation.spell;

import dev.touchline.formation.action.FormationOdds;
import dev.touchline.formation.change.Break;
import dev.touchline.formation.change.Prompt;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Naming;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * One side's match cut where its actions show a formation of another family. The likeliest cut is
 * made first, and each part is then tried again.
 */
final class ActionSegmentation {
  /** Less play than this has too few actions to name. */
  private static final double SHORTEST_SPELL_SECONDS = 15 * 60;

  /** Besides the prompts, a change is sought at this spacing. */
  private static final double GRID_SECONDS = 10 * 60;

  /** Beforehand, the odds of a change at one of the grid's moments. */
  private static final double PRIOR_ODDS = 0.01;

  private static final double TAIL = 0.05;

  private final EventSide play;
  private final SortedMap<Moment, Double> priorOdds = new TreeMap<>();
  private final List<Setup> setups = new ArrayList<>();
  private final List<Change> changes = new ArrayList<>();

  private ActionSegmentation(EventSide play) {
    this.play = play;
    for (Period period : play.sheet().periods()) {
      for (int step = 1; step * GRID_SECONDS < period.duration(); step++) {
        priorOdds.put(new Moment(period.number(), step * GRID_SECONDS), PRIOR_ODDS);
      }
    }
    for (Prompt prompt : Prompt.of(play.sheet(), play.side())) {
      priorOdds.merge(prompt.at(), PRIOR_ODDS * prompt.trigger().priorFactor(), Math::max);
    }
  }

  static MatchFormations read(EventSide play) {
    ActionSegmentation whole = new ActionSegmentation(play);
    for (Stretch section : Stretch.sections(play.actions().lineups(), play.sheet().periods())) {
      whole.add(section, Break.certain(section.from()), true);
    }
    return new MatchFormations(whole.setups, whole.changes);
  }

  private void add(Stretch stretch, Break opening, boolean forced) {
    Optional<Break> cut = likeliestBreak(stretch);
    if (cut.isPresent()) {
      add(stretch.before(cut.get().at()), opening, forced);
      add(stretch.after(cut.get().at()), cut.get(), false);
      return;
    }
    Setup setup =
        odds(stretch).map(odds -> setup(stretch, odds)).orElseGet(() -> play.unknown(stretch));
    if (!setups.isEmpty()) {
      Change change = play.change(setups.get(setups.size() - 1), setup, opening, forced);
      if (!List.of(change.from(), change.to()).contains(Naming.UNKNOWN)
          && !change.from().equals(change.to())) {
        changes.add(change);
      }
    }
    setups.add(setup);
  }

  private Setup setup(Stretch stretch, FormationOdds odds) {
    Formation formation = odds.likeliest();
    return play.setup(
        stretch,
        formation,
        odds.naming(),
        play.stints(stretch, formation, EventSide.Misfit.NONE, List.of()));
  }

  private Optional<Break> likeliestBreak(Stretch stretch) {
    SortedMap<Moment, Double> odds = new TreeMap<>();
    priorOdds.forEach(
        (at, prior) -> {
          if (stretch.contains(at)
              && isLongEnough(stretch.before(at))
              && isLongEnough(stretch.after(at))) {
            odds.put(at, prior * evidence(stretch, at));
          }
        });
    double total = odds.values().stream().mapToDouble(Double::doubleValue).sum();
    if (total <= 1) {
      return Optional.empty();
    }
    Moment at = Collections.max(odds.entrySet(), Map.Entry.comparingByValue()).getKey();
    return Optional.of(
        new Break(
            at,
            quantile(odds, TAIL * total),
            quantile(odds, (1 - TAIL) * total),
            total / (1 + total)));
  }

  private double evidence(Stretch stretch, Moment at) {
    return odds(stretch.before(at))
        .flatMap(
            before ->
                odds(stretch.after(at))
                    .filter(after -> after.likeliest().family() != before.likeliest().family())
                    .map(before::evidenceOfChange))
        .orElse(0.0);
  }

  private static Moment quantile(SortedMap<Moment, Double> odds, double mass) {
    double sum = 0;
    for (Map.Entry<Moment, Double> each : odds.entrySet()) {
      sum += each.getValue();
      if (sum >= mass) {
        return each.getKey();
      }
    }
    return odds.lastKey();
  }

  private boolean isLongEnough(Stretch stretch) {
    return stretch.seconds(play.sheet().periods()) >= SHORTEST_SPELL_SECONDS;
  }

  private Optional<FormationOdds> odds(Stretch stretch) {
    return play.actions()
        .profile(stretch.players(), stretch.from(), stretch.until())
        .flatMap(play.reader()::read);
  }
}
