package dev.touchline.formation.spell;

import dev.touchline.event.Action;
import dev.touchline.formation.action.ActionReader;
import dev.touchline.formation.action.RoleModel;
import dev.touchline.formation.action.SideActions;
import dev.touchline.formation.name.Namer;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.formation.shape.Phase;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Side;
import dev.touchline.possession.PossessionChain;
import dev.touchline.tracking.Tracking;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * A match's strategic summary. Lists hold the home side's in order of time, then the away side's.
 */
public record MatchFormations(List<Setup> setups, List<Change> changes) {
  public static final MatchFormations NONE = new MatchFormations(List.of(), List.of());

  public MatchFormations {
    setups = List.copyOf(setups);
    changes = List.copyOf(changes);
  }

  /** From tracking, with the built-in names. */
  public static MatchFormations of(MatchSheet sheet, Tracking tracking) {
    return of(sheet, tracking, Namer.BUILT_IN);
  }

  public static MatchFormations of(MatchSheet sheet, Tracking tracking, Namer namer) {
    return bySide(
        side -> {
          SidePlay play =
              new SidePlay(sheet, side, TeamFrames.completed(sheet, tracking, side), namer);
          Segmentation segmentation = new Segmentation(play);
          return new MatchFormations(segmentation.setups(), segmentation.changes());
        });
  }

  /** As the feed declares them. The actions may be none. */
  public static MatchFormations declared(MatchSheet sheet, List<Action> actions, RoleModel model) {
    List<PossessionChain> chains = PossessionChain.split(actions);
    ActionReader reader = new ActionReader(model);
    return bySide(side -> Declarations.read(declaring(sheet, side, actions, chains, reader)));
  }

  /** The positions of {@link #declared}, for less work. */
  public static MatchPositions declaredPositions(
      MatchSheet sheet, List<Action> actions, RoleModel model) {
    ActionReader reader = new ActionReader(model);
    return MatchPositions.completed(
        sheet,
        Stream.of(Side.values())
            .flatMap(
                side -> Declarations.positions(declaring(sheet, side, actions, List.of(), reader)))
            .toList());
  }

  private static EventSide declaring(
      MatchSheet sheet,
      Side side,
      List<Action> actions,
      List<PossessionChain> chains,
      ActionReader reader) {
    SideActions own = new SideActions(sheet, side, actions, Declarations.keepers(sheet.team(side)));
    return new EventSide(sheet, side, ShapeSource.DECLARED, own, chains, reader);
  }

  /** From actions alone: no formation or position that the feed declares is read. */
  public static MatchFormations fromActions(
      MatchSheet sheet, List<Action> actions, RoleModel model) {
    List<PossessionChain> chains = PossessionChain.split(actions);
    ActionReader reader = new ActionReader(model);
    return bySide(
        side -> {
          SideActions own = new SideActions(sheet, side, actions);
          return ActionSegmentation.read(
              new EventSide(sheet, side, ShapeSource.EVENTS, own, chains, reader));
        });
  }

  private static MatchFormations bySide(Function<Side, MatchFormations> read) {
    List<MatchFormations> sides = Stream.of(Side.values()).map(read).toList();
    return new MatchFormations(
        sides.stream().flatMap(side -> side.setups.stream()).toList(),
        sides.stream().flatMap(side -> side.changes.stream()).toList());
  }

  /** Empty when nothing gave a shape. */
  public Optional<ShapeSource> source() {
    return setups.stream().findFirst().map(Setup::source);
  }

  public boolean isTracked() {
    return source().equals(Optional.of(ShapeSource.TRACKING));
  }

  /** The share of the match, over both sides, for which there is a shape. */
  public double shareOf(MatchSheet sheet) {
    double played = sheet.periods().stream().mapToDouble(Period::duration).sum();
    return setups.stream().mapToDouble(Setup::seconds).sum() / (2 * played);
  }

  /** Who played where. Time that no shape covers is filled in from the rest, or the sheet. */
  public MatchPositions positions(MatchSheet sheet) {
    return MatchPositions.completed(
        sheet, setups.stream().flatMap(setup -> setup.positions().stream()).toList());
  }

  public List<Setup> setups(Side side) {
    return setups.stream().filter(setup -> setup.side() == side).toList();
  }

  public List<Change> changes(Side side) {
    return changes.stream().filter(change -> change.side() == side).toList();
  }

  public List<Spell> spells() {
    return setups.stream().flatMap(setup -> setup.spells().stream()).toList();
  }

  public Optional<Setup> setupAt(Side side, Moment moment) {
    return setups(side).stream()
        .filter(setup -> setup.intervals().stream().anyMatch(each -> each.contains(moment)))
        .findFirst();
  }

  /** Without tracking, the overall shape stands for either phase. */
  public Optional<Spell> spellAt(Side side, Phase phase, Moment moment) {
    return setupAt(side, moment).flatMap(setup -> setup.shape(phase));
  }
}
