package dev.touchline.formation.spell;

import dev.touchline.formation.change.Break;
import dev.touchline.formation.change.BreakFinder;
import dev.touchline.formation.change.Prompt;
import dev.touchline.formation.play.Crew;
import dev.touchline.formation.play.Play;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.role.Casting;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.role.RoleFit;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.window.WindowSettings;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One side's open play in a match, and what can be measured over any stretch of it. */
record SidePlay(MatchSheet sheet, Side side, TeamFrames frames) {
  /** With less play than this, no shape is given. */
  private static final double FEWEST_SECONDS = 30;

  private static final int FEWEST_FRAMES = 10;

  /** A side that is a player short for less than this, as for treatment, has not changed shape. */
  private static final double SHORTEST_SECTION_SECONDS = 240;

  TeamId team() {
    return sheet.team(side).id();
  }

  /** The match cut wherever the number of players changes for more than a few minutes. */
  List<Stretch> sections() {
    List<Stretch> runs = new ArrayList<>();
    for (Crew crew : frames.plays().stream().map(Play::crew).distinct().toList()) {
      extend(runs, new Stretch(crew.interval().from(), crew.interval().until(), crew.size()));
    }
    int usual =
        runs.stream()
            .max(Comparator.comparingDouble(this::seconds))
            .map(Stretch::players)
            .orElse(0);
    List<Stretch> sections = new ArrayList<>();
    for (Stretch run : runs) {
      if (seconds(run) >= SHORTEST_SECTION_SECONDS || run.players() == usual) {
        extend(sections, run);
      }
    }
    return sections;
  }

  private static void extend(List<Stretch> stretches, Stretch next) {
    int last = stretches.size() - 1;
    if (last >= 0 && stretches.get(last).players() == next.players()) {
      stretches.set(last, stretches.get(last).through(next));
    } else {
      stretches.add(next);
    }
  }

  List<Break> breaks(Stretch section) {
    List<RoleFit> fits =
        Stream.of(Phase.values())
            .flatMap(phase -> fit(section, frame -> frames.phase(frame) == phase).stream())
            .toList();
    return BreakFinder.find(fits, intervals(section), Prompt.of(sheet, side));
  }

  List<Spell> spells(Stretch stretch) {
    return Stream.of(Phase.values())
        .flatMap(
            phase ->
                fit(stretch, frame -> frames.phase(frame) == phase && isSettled(frame))
                    .map(fit -> spell(stretch, phase, fit))
                    .stream())
        .toList();
  }

  Setup setup(Stretch stretch, List<Spell> spells) {
    List<PhaseShape> phases = new ArrayList<>();
    for (GamePhase part : GamePhase.values()) {
      fit(stretch, frame -> GamePhase.of(frames, frame, sheet.pitch()) == part)
          .map(fit -> PooledShape.of(fit, part.phase(), sheet.pitch()))
          .ifPresent(pooled -> phases.add(new PhaseShape(part, pooled)));
    }
    List<Play> plays =
        frames.plays().stream().filter(play -> stretch.contains(play.interval().from())).toList();
    Style style = Style.of(frames, openPlay(stretch), plays, sheet.pitch());
    return new Setup(sheet.id(), team(), side, intervals(stretch), spells, phases, style);
  }

  private Spell spell(Stretch stretch, Phase phase, RoleFit fit) {
    PooledShape pooled = PooledShape.of(fit, phase, sheet.pitch());
    return new Spell(
        sheet.id(), team(), side, phase, intervals(stretch), pooled, new Casting(fit).swaps());
  }

  private boolean isSettled(int frame) {
    return frames.play(frame).interval().duration() >= WindowSettings.DEFAULT.shortestPossession();
  }

  private Optional<RoleFit> fit(Stretch stretch, IntPredicate test) {
    int[] selection = IntStream.of(openPlay(stretch)).filter(test).toArray();
    double seconds = IntStream.of(selection).mapToDouble(frames::weight).sum();
    return selection.length >= FEWEST_FRAMES && seconds >= FEWEST_SECONDS
        ? Optional.of(new RoleFit(frames, selection))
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

  private double seconds(Stretch stretch) {
    return intervals(stretch).stream().mapToDouble(Interval::duration).sum();
  }

  private List<Interval> intervals(Stretch stretch) {
    return Interval.between(stretch.from(), stretch.until(), sheet.periods());
  }
}
