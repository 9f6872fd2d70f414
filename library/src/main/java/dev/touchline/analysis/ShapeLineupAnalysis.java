package dev.touchline.analysis;

import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.shape.Phase;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.shape.ShapeEleven;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import java.util.List;
import java.util.stream.Collectors;

/** The best eleven for a measured shape, which needs both tracking and events of the team. */
public final class ShapeLineupAnalysis {
  private final FormationAnalysis formations;
  private final LineupAnalysis lineups;

  ShapeLineupAnalysis(Baseline baseline) {
    formations = baseline.formations();
    lineups = baseline.lineups();
  }

  /**
   * For the brief's formation or, if it names none, the one that the team held longest.
   *
   * @param matches those in which shapes and roles are measured
   * @throws RefusedException if the shape was not measured, or the squad cannot fill it
   */
  public ShapeEleven pick(Brief brief, Phase phase, List<MatchSheet> matches) {
    List<UsualShape> shapes = shapesOf(brief.team(), matches);
    UsualShape shape = chosen(brief, phase, shapes);
    // A measured shape, such as 2-3-5, need not be one that the selector can lay out by name.
    Selector selector = lineups.selector(brief.inAnyShape());
    try {
      return ShapeEleven.of(shape, shapes, selector);
    } catch (RefusedException shortage) {
      throw new RefusedException(
          "%s cannot fill its %s: %s."
              .formatted(
                  lineups.state(brief.team()).team().name(),
                  shape.formation(),
                  shortage.getMessage()),
          shortage);
    }
  }

  private List<UsualShape> shapesOf(TeamId team, List<MatchSheet> matches) {
    return formations
        .habits(matches.stream().filter(match -> match.involves(team)).toList())
        .stream()
        .filter(habits -> habits.team().equals(team))
        .flatMap(habits -> habits.shapes().stream())
        .toList();
  }

  private UsualShape chosen(Brief brief, Phase phase, List<UsualShape> shapes) {
    List<UsualShape> held = shapes.stream().filter(shape -> shape.phase() == phase).toList();
    String wanted = brief.formation();
    for (UsualShape shape : held) {
      if (wanted == null || shape.formation().replace("-", "").equals(wanted.replace("-", ""))) {
        return shape;
      }
    }
    String team = lineups.state(brief.team()).team().name();
    String when = phase.inWords();
    throw new RefusedException(
        held.isEmpty()
            ? "No shape of %s was measured %s. That needs tracking.".formatted(team, when)
            : "%s was not measured in a %s %s. It held: %s."
                .formatted(
                    team,
                    wanted,
                    when,
                    held.stream().map(UsualShape::formation).collect(Collectors.joining(", "))));
  }
}
