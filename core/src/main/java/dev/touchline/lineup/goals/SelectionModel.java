package dev.touchline.lineup.goals;

import dev.touchline.match.Position;
import dev.touchline.numeric.EnumVector;
import java.util.List;
import java.util.SortedMap;

/**
 * What turns an eleven into goals.
 *
 * @param weights goals a match for each unit of a term
 * @param errors the standard error of each weight
 * @param passShares the part of a side's passes that one player usually makes in each position
 * @param openness the chances that one more attacker adds at both ends together, in goals a match
 * @param freshLegs how much more a player makes as a substitute than as a starter, in goals per 90
 */
public record SelectionModel(
    SortedMap<SelectionTerm, Double> weights,
    SortedMap<SelectionTerm, Double> errors,
    SortedMap<Position, Double> passShares,
    double openness,
    double freshLegs) {

  /** The priors, which are where a fit starts. */
  public static SelectionModel prior(SortedMap<Position, Double> passShares) {
    List<SelectionTerm> terms = SelectionTerm.ALL;
    return new SelectionModel(
        EnumVector.named(terms, terms.stream().mapToDouble(term -> term.priorMean).toArray()),
        EnumVector.named(terms, terms.stream().mapToDouble(term -> term.priorSpread).toArray()),
        passShares,
        0,
        0);
  }

  public double weight(SelectionTerm term) {
    return weights.getOrDefault(term, 0.0);
  }

  /** The goals that some amounts of the terms come to. */
  public double goals(EnumVector<SelectionTerm> terms) {
    return terms.dot(weights);
  }
}
