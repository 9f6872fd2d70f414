package dev.touchline.analysis;

import static java.util.Objects.requireNonNull;

import dev.touchline.event.Action;
import dev.touchline.formation.action.RoleModel;
import dev.touchline.formation.name.Namer;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Kept;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Each match's spells from each source, and the choice between the sources. */
final class KeptSpells {
  /** Of all that is read from spells. Raise it with any change to them. */
  private static final int VERSION = 6;

  /** Tracking of less of a match than this gives way to a source that covers it all. */
  private static final double LEAST_TRACKED_SHARE = 0.5;

  private final Baseline baseline;
  private final TemplateLibrary library;
  private final Once<Namer> namer;
  private final Map<ShapeSource, Remembered<MatchFormations>> bySource =
      new EnumMap<>(ShapeSource.class);

  KeptSpells(Baseline baseline, TemplateLibrary library) {
    this.baseline = baseline;
    this.library = library;
    namer = new Once<>(library::namer);
    for (ShapeSource source : ShapeSource.values()) {
      bySource.put(source, new Remembered<>(matches -> summarise(matches, source)));
    }
  }

  /** One for each match, in order, from its best source: tracking, declarations, then actions. */
  List<MatchFormations> of(List<MatchSheet> matches) {
    List<MatchFormations> best = new ArrayList<>(of(matches, ShapeSource.TRACKING));
    for (ShapeSource source : List.of(ShapeSource.DECLARED, ShapeSource.EVENTS)) {
      List<Integer> open =
          IntStream.range(0, matches.size())
              .filter(index -> sourceFor(matches.get(index), best.get(index)) == source)
              .boxed()
              .toList();
      List<MatchFormations> found = of(open.stream().map(matches::get).toList(), source);
      IntStream.range(0, open.size()).forEach(index -> best.set(open.get(index), found.get(index)));
    }
    return best;
  }

  /** One for each match, in order; empty for a match that lacks the source. */
  List<MatchFormations> of(List<MatchSheet> matches, ShapeSource source) {
    Remembered<MatchFormations> remembered = requireNonNull(bySource.get(source));
    Iterator<MatchFormations> found =
        remembered.of(matches.stream().filter(source::isIn).toList()).iterator();
    List<MatchFormations> all = new ArrayList<>();
    matches.forEach(match -> all.add(source.isIn(match) ? found.next() : MatchFormations.NONE));
    return all;
  }

  /** What a result made from spells depends on besides its match. */
  <R extends Record> Kept<R> fromSpells(String name, int version, Class<R> type) {
    return new Kept<>(name, version, type).given(VERSION, roles(), SavedLibrary.rows(library));
  }

  /** Fetches the spells that {@link #positions} will need in one pass, not once for each match. */
  void prepareFor(Kept<?> kind, List<MatchSheet> matches) {
    List<MatchSheet> needing = matches.stream().filter(match -> !hasOnlyDeclared(match)).toList();
    if (!needing.isEmpty()) {
      of(baseline.lacking(kind, needing));
    }
  }

  /** From the best source, for a caller that has the actions in hand and keeps its own result. */
  MatchPositions positions(MatchSheet match, List<Action> actions) {
    return hasOnlyDeclared(match)
        ? MatchFormations.declaredPositions(match, actions, roles())
        : of(List.of(match)).get(0).positions(match);
  }

  private static boolean hasOnlyDeclared(MatchSheet match) {
    return !match.hasTracking() && sourceFor(match, MatchFormations.NONE) == ShapeSource.DECLARED;
  }

  private RoleModel roles() {
    return baseline.model(FormationModels.ROLES);
  }

  /** A feed stored with its kick-off formation alone would hide every change. */
  private static ShapeSource sourceFor(MatchSheet match, MatchFormations tracked) {
    if (tracked.isTracked()
        && (!match.hasEvents() || tracked.shareOf(match) >= LEAST_TRACKED_SHARE)) {
      return ShapeSource.TRACKING;
    }
    return ShapeSource.DECLARED.isIn(match) && !match.details().lacksQualifiers()
        ? ShapeSource.DECLARED
        : ShapeSource.EVENTS;
  }

  private List<MatchFormations> summarise(List<MatchSheet> matches, ShapeSource source) {
    Kept<MatchFormations> kind =
        new Kept<>("spells_from_" + source, VERSION, MatchFormations.class);
    return source == ShapeSource.TRACKING
        ? baseline.kept(
            kind.given(SavedLibrary.rows(library)),
            matches,
            match -> MatchFormations.of(match, baseline.tracking(match), namer.get()))
        : baseline.keptFromActions(
            kind.given(roles()), matches, (match, actions) -> read(match, actions, source));
  }

  private MatchFormations read(MatchSheet match, List<Action> actions, ShapeSource source) {
    return source == ShapeSource.DECLARED
        ? MatchFormations.declared(match, actions, roles())
        : MatchFormations.fromActions(match, actions, roles());
  }
}
