package dev.touchline.formation.spell;

import dev.touchline.formation.change.Break;
import dev.touchline.formation.change.BreakFinder;
import dev.touchline.formation.change.Prompt;
import dev.touchline.formation.name.Namer;
import dev.touchline.formation.play.Play;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.position.PositionStint;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.role.RoleAssignment;
import dev.touchline.formation.role.RoleFit;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.window.WindowSettings;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** One side's open play in a match, and what can be measured over any stretch of it. */
record SidePlay(MatchSheet sheet, Side side, TeamFrames frames, Namer namer) {
  /** With less play than this, no shape is given. */
  private static final double FEWEST_SECONDS = 30;

  private static final int FEWEST_FRAMES = 10;

  TeamId team() {
    return sheet.team(side).id();
  }

  List<Stretch> sections() {
    return Stretch.sections(
        frames.plays().stream().map(Play::personnel).distinct().toList(), sheet.periods());
  }

  List<Break> breaks(Stretch section) {
    List<RoleFit> fits =
        Phase.IN_AND_OUT.stream()
            .flatMap(phase -> enough(section, frame -> frames.phase(frame) == phase).stream())
            .map(selection -> RoleFit.acrossChanges(frames, selection))
            .toList();
    return BreakFinder.find(fits, intervals(section), Prompt.of(sheet, side));
  }

  /** A spell with the fit behind it. */
  record Measured(Spell spell, RoleFit fit) {}

  List<Measured> spells(Stretch stretch) {
    List<Measured> spells = new ArrayList<>();
    for (Phase phase : Phase.IN_AND_OUT) {
      fit(stretch, frame -> frames.phase(frame) == phase && isSettled(frame))
          .ifPresent(fit -> spells.add(new Measured(spell(stretch, phase, fit), fit)));
    }
    return spells;
  }

  Setup setup(Stretch stretch, List<Measured> measured) {
    List<PhaseShape> phases = new ArrayList<>();
    for (GamePhase part : GamePhase.values()) {
      fit(stretch, frame -> GamePhase.of(frames, frame, sheet.pitch()) == part)
          .map(fit -> PooledShape.of(fit, part.phase(), sheet.pitch(), namer))
          .ifPresent(pooled -> phases.add(new PhaseShape(part, pooled)));
    }
    List<Play> plays =
        frames.plays().stream().filter(play -> stretch.contains(play.interval().from())).toList();
    Style style = Style.of(frames, openPlay(stretch), plays, sheet.pitch());
    List<Spell> spells = measured.stream().map(Measured::spell).toList();
    List<PositionStint> positions = positions(measured.get(spells.indexOf(Setup.main(spells))));
    return new Setup(
        sheet.id(), team(), side, intervals(stretch), spells, phases, positions, style);
  }

  private List<PositionStint> positions(Measured main) {
    List<PositionStint> stints = new ArrayList<>();
    Spell spell = main.spell();
    new RoleAssignment(main.fit())
        .usualPlayers()
        .forEach(
            (lineup, players) -> {
              for (Interval part : lineup.interval().sharedWith(spell.intervals())) {
                for (int role = 0; role < players.size(); role++) {
                  stints.add(
                      PositionStint.of(
                          side,
                          players.get(role),
                          part,
                          spell.pooled().roles().get(role),
                          spell.formation()));
                }
              }
            });
    stints.removeIf(stint -> stint.position() == Position.UNKNOWN);
    return stints;
  }

  private Spell spell(Stretch stretch, Phase phase, RoleFit fit) {
    PooledShape pooled = PooledShape.of(fit, phase, sheet.pitch(), namer);
    return new Spell(
        sheet.id(),
        team(),
        side,
        ShapeSource.TRACKING,
        phase,
        intervals(stretch),
        pooled,
        new RoleAssignment(fit).swaps());
  }

  private boolean isSettled(int frame) {
    return frames.play(frame).interval().duration() >= WindowSettings.DEFAULT.shortestPossession();
  }

  private Optional<RoleFit> fit(Stretch stretch, IntPredicate test) {
    return enough(stretch, test).map(selection -> new RoleFit(frames, selection));
  }

  /** The frames of open play that pass a test, if they are enough for a shape. */
  private Optional<int[]> enough(Stretch stretch, IntPredicate test) {
    int[] selection = IntStream.of(openPlay(stretch)).filter(test).toArray();
    double seconds = IntStream.of(selection).mapToDouble(frames::weight).sum();
    return selection.length >= FEWEST_FRAMES && seconds >= FEWEST_SECONDS
        ? Optional.of(selection)
        : Optional.empty();
  }

  private int[] openPlay(Stretch stretch) {
    return frames.select(
        frame ->
            stretch.contains(frames.moment(frame))
                && frames.players(frame) == stretch.players()
                && !frames.inSetPiece(frame)
                && frames.isComplete(frame));
  }

  private List<Interval> intervals(Stretch stretch) {
    return stretch.intervals(sheet.periods());
  }
}
