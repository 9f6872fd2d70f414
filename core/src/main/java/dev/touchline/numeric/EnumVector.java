package dev.touchline.numeric;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;

/** A number for each constant of an enum, all 0 at first. Unlike an EnumMap it boxes nothing. */
@SuppressWarnings("EnumOrdinal") // This is the one place where constants become indexes.
public final class EnumVector<E extends Enum<E>> {
  private final List<E> keys;
  private final double[] values;

  /** The keys are all of the enum's constants, in order. */
  public EnumVector(List<E> keys) {
    this.keys = keys;
    values = new double[keys.size()];
  }

  public static <E extends Enum<E>> EnumVector<E> of(List<E> keys, ToDoubleFunction<E> value) {
    EnumVector<E> vector = new EnumVector<>(keys);
    keys.forEach(key -> vector.set(key, value.applyAsDouble(key)));
    return vector;
  }

  /** An array in the order of the keys, as a model file holds it. */
  public static <E extends Enum<E>> SortedMap<E, Double> named(List<E> keys, double[] values) {
    SortedMap<E, Double> named = new TreeMap<>();
    keys.forEach(key -> named.put(key, values[key.ordinal()]));
    return named;
  }

  public double get(E key) {
    return values[key.ordinal()];
  }

  public EnumVector<E> set(E key, double value) {
    values[key.ordinal()] = value;
    return this;
  }

  public void add(E key, double value) {
    values[key.ordinal()] += value;
  }

  /** Adds a multiple of another to this one. */
  public EnumVector<E> add(EnumVector<E> other, double times) {
    for (int index = 0; index < values.length; index++) {
      values[index] += times * other.values[index];
    }
    return this;
  }

  /** The weighted sum; a key without a weight adds nothing. */
  public double dot(Map<E, Double> weights) {
    double sum = 0;
    for (Map.Entry<E, Double> weight : weights.entrySet()) {
      sum += weight.getValue() * get(weight.getKey());
    }
    return sum;
  }

  public EnumVector<E> copy() {
    return new EnumVector<>(keys).add(this, 1);
  }

  /** In the order of the keys. */
  public double[] toArray() {
    return values.clone();
  }
}
