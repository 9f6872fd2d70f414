package dev.touchline.report.match;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.Side;
import dev.touchline.possession.Passage;
import dev.touchline.possession.Passages;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PassNetwork;
import dev.touchline.teamwork.PlayCounter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Both teams' pass networks and best moves. Only counts are shown, so no weights are learnt. */
final class MatchPassing {
  private static final OutcomeWeights UNUSED = OutcomeWeights.DEFAULT;

  private record Network(Side side, List<PairValue> pairs) {}

  private final MatchSubject match;
  private final List<Network> networks = new ArrayList<>();

  MatchPassing(MatchSubject match) {
    this.match = match;
    PlayedMatch played = new PlayedMatch(match.sheet(), PlayCounter.count(match.actions()));
    for (Side side : MatchSubject.SIDES) {
      PassNetwork network = new PassNetwork(List.of(played.seenBy(side)));
      List<PairValue> pairs = network.pairs(UNUSED);
      if (!pairs.isEmpty()) {
        networks.add(new Network(side, pairs));
      }
    }
  }

  List<Finding> findings() {
    return networks.stream().flatMap(network -> busiestPair(network).stream()).toList();
  }

  Section section() {
    List<Part> parts = new ArrayList<>();
    MatchSubject.SIDES.forEach(side -> figure(side).ifPresent(parts::add));
    List<Passage> passages = Passages.split(match.actions());
    for (Side side : MatchSubject.SIDES) {
      PassageFigure.best(match.sheet(), side, passages, match.squad(side)).ifPresent(parts::add);
    }
    return new Section(
        "Passing",
        "Each role stands where it made and received its passes on average. Bigger discs and heavier lines mean more passes. Both teams attack to the right.",
        parts);
  }

  private Optional<Finding> busiestPair(Network network) {
    return network.pairs.stream()
        .max(Comparator.comparingInt(pair -> pair.passes().total()))
        .map(
            pair ->
                new Finding(
                    Topic.KEY_PAIR,
                    "%s combined most for %s."
                        .formatted(Words.names(pair), match.name(network.side)),
                    "%s between them, of %s completed by the team."
                        .formatted(
                            Words.count(pair.passes().total(), "pass"),
                            Words.whole(match.routes(network.side).passes()))));
  }

  private Optional<Figure> figure(Side side) {
    return match
        .study()
        .formations()
        .network(match.team(side), match.alone())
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
