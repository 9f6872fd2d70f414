package dev.touchline.formation.accuracy;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.touchline.formation.change.Prompt;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.FormationFamily;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.MatchFormations;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Shapes read from actions alone, beside those of a better source for the same sides. */
public final class SourceAgreement {
  /** A change counts when both its shapes were held this long, and is found when this close. */
  private static final double CLEAR_SECONDS = 15 * 60;

  /**
   * One side as the better source has it and as its actions do.
   *
   * @param formation the one that it truly began in
   * @param reference empty where only that formation is known
   */
  public record Case(
      MatchSheet sheet,
      Side side,
      Formation formation,
      MatchFormations reference,
      MatchFormations read) {
    /** None for a side that began in no full formation. */
    public static Stream<Case> bothSides(
        MatchSheet sheet, MatchFormations reference, MatchFormations read) {
      return Stream.of(Side.values())
          .flatMap(
              side ->
                  opening(reference, side)
                      .map(formation -> new Case(sheet, side, formation, reference, read))
                      .stream());
    }

    /** Empty when the actions were too few, which counts as wrong. */
    public Optional<Formation> guess() {
      return opening(read, side);
    }

    public double probability() {
      return read.setups(side).stream()
          .findFirst()
          .map(setup -> setup.main().pooled().naming().probability())
          .orElse(0.0);
    }

    public boolean hasBackLine() {
      return guess().filter(guess -> isThree(guess) == isThree(formation)).isPresent();
    }

    public boolean hasFamily() {
      return guess().filter(guess -> guess.family() == formation.family()).isPresent();
    }
  }

  private final String against;
  private final List<Case> cases;
  private final List<Accuracy> rows = new ArrayList<>();

  private SourceAgreement(String against, List<Case> cases) {
    this.against = against;
    this.cases = cases;
  }

  /** Measures without a case are left out. */
  public static List<Accuracy> of(String against, List<Case> cases) {
    SourceAgreement agreement = new SourceAgreement(against, cases);
    agreement.addShapes();
    agreement.addChanges();
    agreement.addPositions();
    return agreement.rows.stream().filter(row -> row.cases() > 0).toList();
  }

  private void addShapes() {
    double fours = share(cases, one -> !isThree(one.formation));
    add("back line right", cases, Case::hasBackLine, Math.max(fours, 1 - fours));
    Map<FormationFamily, List<Case>> families =
        cases.stream().collect(groupingBy(one -> one.formation.family(), TreeMap::new, toList()));
    families.forEach(
        (family, own) -> add(family.label() + " found", own, Case::hasFamily, Double.NaN));
    double recall =
        families.values().stream()
            .mapToDouble(own -> share(own, Case::hasFamily))
            .average()
            .orElse(0);
    add("mean recall of families", cases.size(), recall, 1.0 / families.size());
    int commonest = families.values().stream().mapToInt(List::size).max().orElse(0);
    add("family right", cases, Case::hasFamily, commonest / (double) cases.size());
    add(
        "probability stated",
        cases.size(),
        cases.stream().mapToDouble(Case::probability).average().orElse(0),
        Double.NaN);
  }

  private void addChanges() {
    List<Case> unchanged =
        cases.stream()
            .filter(
                one ->
                    !one.reference.setups().isEmpty() && one.reference.changes(one.side).isEmpty())
            .toList();
    add(
        "false change on an unchanged side",
        unchanged,
        one -> one.read.changes(one.side).stream().anyMatch(change -> !change.forced()),
        0);
    List<Boolean> found = new ArrayList<>();
    for (Case one : cases) {
      for (Change change : one.reference.changes(one.side)) {
        if (isClearChangeOfBackLine(one, change)) {
          found.add(
              one.read.changes(one.side).stream()
                  .anyMatch(read -> isAlike(one.sheet, change, read)));
        }
      }
    }
    add("change of back line found", found, Boolean::booleanValue, 0);
  }

  private void addPositions() {
    List<Boolean> same = new ArrayList<>();
    for (Case one : cases.stream().filter(each -> !each.reference.setups().isEmpty()).toList()) {
      MatchPositions truth = one.reference.positions(one.sheet);
      MatchPositions read = one.read.positions(one.sheet);
      for (Player starter : one.sheet.team(one.side).starters()) {
        same.add(truth.main(starter.id()) == read.main(starter.id()));
      }
    }
    add("starter's position right", same, Boolean::booleanValue, Double.NaN);
  }

  private static boolean isClearChangeOfBackLine(Case one, Change change) {
    List<Setup> setups = one.reference.setups(one.side);
    int after = (int) setups.stream().filter(setup -> setup.from().isBefore(change.at())).count();
    return !change.forced()
        && after > 0
        && after < setups.size()
        && Math.min(setups.get(after - 1).seconds(), setups.get(after).seconds()) >= CLEAR_SECONDS
        && isThree(change.from()) != isThree(change.to());
  }

  private static boolean isAlike(MatchSheet sheet, Change truth, Change read) {
    return isThree(truth.from()) == isThree(read.from())
        && isThree(truth.to()) == isThree(read.to())
        && Math.abs(Prompt.elapsed(sheet, truth.at()) - Prompt.elapsed(sheet, read.at()))
            <= CLEAR_SECONDS;
  }

  private <T> void add(String measure, List<T> all, Predicate<T> test, double baseline) {
    add(measure, all.size(), share(all, test), baseline);
  }

  private void add(String measure, int count, double share, double baseline) {
    rows.add(new Accuracy(ShapeSource.EVENTS.toString(), against, measure, count, share, baseline));
  }

  static <T> double share(List<T> all, Predicate<T> test) {
    return all.stream().filter(test).count() / (double) all.size();
  }

  static Optional<Formation> opening(MatchFormations match, Side side) {
    return match.setups(side).stream()
        .findFirst()
        .flatMap(setup -> Formation.named(setup.main().formation()))
        .filter(Formation::isFullSide);
  }

  static boolean isThree(Formation formation) {
    return formation.family() == FormationFamily.BACK_THREE;
  }

  private static boolean isThree(String name) {
    return Formation.named(name).filter(SourceAgreement::isThree).isPresent();
  }
}
