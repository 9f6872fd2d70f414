package dev.touchline.formation.spell;

import dev.touchline.formation.change.Break;
import dev.touchline.formation.change.Prompt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One side's match cut at its changes. A break in the positions is not always a new shape: a
 * substitute may only play the role differently. Such breaks are closed, the weakest first.
 */
final class Segmentation {
  private static final double LEAST_PROBABILITY = 0.5;

  /** A stretch, the break that opens it, and its spells. */
  private record Part(Break opening, Stretch stretch, List<SidePlay.Measured> measured) {
    List<Spell> spells() {
      return measured.stream().map(SidePlay.Measured::spell).toList();
    }
  }

  private final SidePlay play;
  private final List<Part> parts = new ArrayList<>();

  Segmentation(SidePlay play) {
    this.play = play;
    for (Stretch section : play.sections()) {
      Break opening = Break.certain(section.from());
      for (Break next : play.breaks(section)) {
        parts.add(part(opening, section.after(opening.at()).before(next.at())));
        opening = next;
      }
      parts.add(part(opening, section.after(opening.at())));
    }
    for (Optional<Integer> weak = weakest(); weak.isPresent(); weak = weakest()) {
      close(weak.get());
    }
  }

  List<Setup> setups() {
    return parts.stream()
        .filter(part -> !part.spells().isEmpty())
        .map(part -> play.setup(part.stretch(), part.measured()))
        .toList();
  }

  List<Change> changes() {
    return IntStream.range(1, parts.size())
        .filter(index -> !contrasts(index).isEmpty())
        .mapToObj(this::change)
        .toList();
  }

  private Part part(Break opening, Stretch stretch) {
    return new Part(opening, stretch, play.spells(stretch));
  }

  private Optional<Integer> weakest() {
    return IntStream.range(1, parts.size())
        .filter(index -> players(index - 1) == players(index))
        .filter(index -> probability(index) < LEAST_PROBABILITY)
        .boxed()
        .min(Comparator.comparingDouble(index -> parts.get(index).opening().probability()));
  }

  private void close(int index) {
    Part earlier = parts.get(index - 1);
    Stretch joined = earlier.stretch().through(parts.remove(index).stretch());
    parts.set(index - 1, part(earlier.opening(), joined));
  }

  private int players(int index) {
    return parts.get(index).stretch().players();
  }

  private List<Contrast> contrasts(int index) {
    return Contrast.between(parts.get(index - 1).spells(), parts.get(index).spells());
  }

  private double probability(int index) {
    return parts.get(index).opening().probability()
        * Contrast.chanceOfNewShape(contrasts(index), play.frames().trackedShare());
  }

  private Change change(int index) {
    Break opening = parts.get(index).opening();
    List<Contrast> contrasts = contrasts(index);
    Contrast shown = contrasts.get(0);
    return new Change(
        play.sheet().id(),
        play.team(),
        play.side(),
        ShapeSource.TRACKING,
        opening.at(),
        opening.earliest(),
        opening.latest(),
        shown.phase(),
        shown.before().formation(),
        shown.after().formation(),
        contrasts.stream().filter(Contrast::renamed).map(Contrast::phase).sorted().toList(),
        shown.shift(),
        players(index - 1) != players(index),
        probability(index),
        Prompt.behind(play.sheet(), play.side(), opening.at()));
  }
}
