package dev.touchline.formation.accuracy;

import dev.touchline.formation.habit.Outing;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.ShapeSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Scores changes from tracking on real play with a known answer. A spliced side is one team's first
 * half and then another's whose back line differs. A shuffled side is one half with its possessions
 * in random order, so that nothing changes.
 */
public final class PlantedChanges {
  private static final int SPLICES = 120;
  private static final int SHUFFLES = 140;
  private static final double NEAR_SECONDS = 300;

  /** The share of a spliced side that comes before the change lies between these. */
  private static final double EARLIEST = 0.35;

  private static final double LATEST = 0.85;
  private static final long SEED = 1;

  private PlantedChanges() {}

  public static List<Accuracy> score(List<FirstHalf> halves) {
    List<FirstHalf> threes = halves.stream().filter(FirstHalf::backThree).toList();
    List<FirstHalf> fours = halves.stream().filter(half -> !half.backThree()).toList();
    int splices = threes.isEmpty() || fours.isEmpty() ? 0 : SPLICES;
    return Stream.of(
            trials(
                "spliced halves",
                "change found within five minutes",
                splices,
                random ->
                    isFound(
                        threes.get(random.nextInt(threes.size())),
                        fours.get(random.nextInt(fours.size())),
                        random)),
            trials(
                "shuffled halves",
                "false change on an unchanged side",
                halves.isEmpty() ? 0 : SHUFFLES,
                random -> seemsToChange(halves.get(random.nextInt(halves.size())), random)))
        .filter(row -> row.cases() > 0)
        .toList();
  }

  /** Whether each side began with the back line that its sheet lists. */
  public static Optional<Accuracy> backLines(List<Outing> tracked) {
    List<Outing> listed =
        tracked.stream().filter(one -> FirstHalf.listsBackThree(one.team()).isPresent()).toList();
    Predicate<Outing> three = one -> FirstHalf.listsBackThree(one.team()).orElseThrow();
    double right =
        SourceAgreement.share(
            listed,
            one ->
                SourceAgreement.opening(one.formations(), one.side())
                    .filter(read -> SourceAgreement.isThree(read) == three.test(one))
                    .isPresent());
    double threes = SourceAgreement.share(listed, three);
    return Optional.of(
            new Accuracy(
                ShapeSource.TRACKING.toString(),
                "listed positions",
                "back line right",
                listed.size(),
                right,
                Math.max(threes, 1 - threes)))
        .filter(row -> row.cases() > 0);
  }

  private static Accuracy trials(
      String against, String measure, int count, Predicate<Random> trial) {
    long hits =
        new Random(SEED)
            .longs(count).boxed().toList().parallelStream()
                .filter(seed -> trial.test(new Random(seed)))
                .count();
    return new Accuracy(
        ShapeSource.TRACKING.toString(), against, measure, count, hits / (double) count, 0);
  }

  private static boolean isFound(FirstHalf three, FirstHalf four, Random random) {
    boolean threeFirst = random.nextBoolean();
    List<SplicedMatch.Piece> before = SplicedMatch.pieces(threeFirst ? three : four);
    List<SplicedMatch.Piece> after = SplicedMatch.pieces(threeFirst ? four : three);
    double share = EARLIEST + (LATEST - EARLIEST) * random.nextDouble();
    List<SplicedMatch.Piece> first =
        new ArrayList<>(before.subList(0, (int) Math.ceil(before.size() * share)));
    double planted = SplicedMatch.seconds(first);
    int rest = (int) (after.size() * (1 - share));
    first.addAll(after.subList(0, rest));
    double halfTime = SplicedMatch.seconds(first);
    return SplicedMatch.changes(first, after.subList(rest, after.size())).stream()
        .map(Change::at)
        .anyMatch(
            at -> Math.abs((at.period() - 1) * halfTime + at.seconds() - planted) <= NEAR_SECONDS);
  }

  private static boolean seemsToChange(FirstHalf half, Random random) {
    List<SplicedMatch.Piece> pieces = new ArrayList<>(SplicedMatch.pieces(half));
    Collections.shuffle(pieces, random);
    int cut = (2 * pieces.size() + 1) / 3;
    return !SplicedMatch.changes(pieces.subList(0, cut), pieces.subList(cut, pieces.size()))
        .isEmpty();
  }
}
