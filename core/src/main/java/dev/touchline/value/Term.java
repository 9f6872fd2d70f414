package dev.touchline.value;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** One named term of a linear score. Model files give each term its weight. */
public interface Term<S> {
  double of(S situation);

  static <S> double score(Map<? extends Term<S>, Double> weights, S situation) {
    double score = 0;
    for (Map.Entry<? extends Term<S>, Double> weight : weights.entrySet()) {
      score += weight.getValue() * weight.getKey().of(situation);
    }
    return score;
  }

  static <S> double[] features(List<? extends Term<S>> terms, S situation) {
    return terms.stream().mapToDouble(term -> term.of(situation)).toArray();
  }

  static <T> SortedMap<T, Double> named(List<T> terms, double[] weights) {
    SortedMap<T, Double> named = new TreeMap<>();
    for (int index = 0; index < weights.length; index++) {
      named.put(terms.get(index), weights[index]);
    }
    return named;
  }

  /** An unchangeable copy of a file's weights, which must be numbers, one for each term. */
  static <T> SortedMap<T, Double> checked(List<T> terms, SortedMap<T, Double> weights) {
    for (T term : terms) {
      Double weight = weights.get(term);
      if (weight == null || !Double.isFinite(weight)) {
        throw new IllegalArgumentException(term + " needs a weight");
      }
    }
    return Collections.unmodifiableSortedMap(new TreeMap<>(weights));
  }

  static double flag(boolean set) {
    return set ? 1 : 0;
  }
}
