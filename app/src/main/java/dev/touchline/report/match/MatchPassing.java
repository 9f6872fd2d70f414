package dev.touchline.report.match;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.formation.position.RoleNetwork;
import dev.touchline.match.Side;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Both teams' pass networks and best moves. */
final class MatchPassing {
  private MatchPassing() {}

  static Section section(MatchSubject match) {
    List<Part> parts = new ArrayList<>();
    MatchSubject.SIDES.forEach(side -> network(match, side).ifPresent(parts::add));
    List<Passage> passages = Passages.split(match.actions());
    for (Side side : MatchSubject.SIDES) {
      PassageFigure.best(match.sheet(), side, passages, match.squad(side)).ifPresent(parts::add);
    }
    return new Section(
        "Passing",
        "Each role stands where it made and received its passes on average. Bigger discs and heavier lines mean more passes. Both teams attack to the right.",
        parts);
  }

  private static Optional<Figure> network(MatchSubject match, Side side) {
    List<MatchPositions> positions =
        match.study().formations().positions(match.team(side), match.alone());
    return RoleNetwork.usual(
            positions.stream().map(own -> new RoleNetwork.Played(own, match.actions())).toList())
        .map(
            network ->
                PassFigures.network(
                    "network-" + Words.slug(side),
                    match.name(side) + " pass network",
                    network,
                    match.squad(side),
                    Colour.of(side),
                    Width.HALF));
  }
}
