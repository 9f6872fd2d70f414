package dev.touchline.report.match;

import dev.touchline.analysis.SceneAnalysis.SideScenes;
import dev.touchline.analysis.SceneAnalysis.WorstMoment;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Surface;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.match.Pitch;
import dev.touchline.match.Side;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.Scene;
import dev.touchline.space.control.ControlSurface;
import dev.touchline.space.control.PitchControl;
import dev.touchline.space.disruption.Disruption;
import dev.touchline.space.disruption.Episode;
import java.util.ArrayList;
import java.util.List;

/** The moments when each side was furthest from its shape, over the attackers' pitch control. */
final class WorstMoments {
  private static final double[] CONTROL_LEVELS = {0.5, 0.7, 0.9};

  private WorstMoments() {}

  static Section section(MatchSubject match) {
    List<Part> parts = new ArrayList<>();
    for (SideScenes scenes : match.study().scenes().of(match.alone())) {
      for (int index = 0; index < scenes.worst().size(); index++) {
        parts.add(figure(match, scenes.side(), index + 1, scenes.worst().get(index)));
      }
    }
    return new Section(
        "Out of shape",
        "The moments when each team was furthest from its own defending shape with the ball in its half. It defends the goal on the left. Shading is the space where the attackers would get to a pass first.",
        parts);
  }

  private static Figure figure(MatchSubject match, Side side, int number, WorstMoment moment) {
    Scene scene = moment.scene();
    Disruption.Displacement stray = moment.peak().outOfPlace();
    SquadLabels squad = match.squad(side);
    Colour attack = Colour.of(side.opponent());
    List<PlayerDot> defenders =
        scene.defenders().stream()
            .map(
                one ->
                    one.id().equals(stray.player())
                        ? squad.dot(one.id(), one.place())
                        : PlayerDot.plain(one.place()))
            .toList();
    List<PlayerDot> attackers =
        scene.attackers().stream().map(one -> PlayerDot.plain(one.place())).toList();
    Pitch pitch = match.sheet().pitch();
    return new Figure(
        Words.slug("out of shape " + side + " " + number),
        match.name(side) + ", " + scene.at().minuteLabel(),
        caption(match, moment.peak(), squad),
        PitchDrawing.across(pitch, Width.HALF)
            .shade(control(scene, pitch), attack.tint(0.75), CONTROL_LEVELS)
            .dashes(stray.place(), stray.role(), Colour.INK)
            .mark(stray.role(), Symbol.RING, 7, Colour.of(side))
            .players(attackers, attack)
            .players(defenders, Colour.of(side))
            .ball(scene.ball())
            .key(Symbol.DOT, Colour.of(side), "Defenders")
            .key(Symbol.DOT, attack, "Attackers")
            .key(Symbol.DOT, Colour.BALL, "Ball")
            .key(Symbol.RING, Colour.of(side), "Where the role stands")
            .finish());
  }

  private static Surface control(Scene scene, Pitch pitch) {
    return Surface.sampled(
        pitch, ControlSurface.COLUMNS, ControlSurface.ROWS, new PitchControl(scene)::ofAttackersAt);
  }

  private static String caption(MatchSubject match, Episode.Peak peak, SquadLabels squad) {
    String outcome =
        peak.shots() == 0
            ? " No shot followed."
            : " " + Words.count(peak.shots(), "shot") + " followed.";
    return Words.capitalised(
        "%sthe team is %s out of shape on average, and %s is %s out of place.%s"
            .formatted(
                SpaceFigures.cause(peak.cause()).map(cause -> cause + ", ").orElse(""),
                Words.metres(peak.metres()),
                squad.name(peak.outOfPlace().player()),
                Words.metres(peak.outOfPlace().metres()),
                match.sheet().hasEvents() ? outcome : ""));
  }
}
