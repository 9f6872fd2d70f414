package dev.touchline.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** An amount for each {@link ValuePart}, in their order. */
public record Credit(List<Double> parts) {
  public Credit {
    parts = List.copyOf(parts);
  }

  static Credit of(double[] amounts) {
    return new Credit(Arrays.stream(amounts).boxed().toList());
  }

  Credit plus(ValuePart part, double amount) {
    List<Double> more = new ArrayList<>(parts);
    more.set(part.index(), more.get(part.index()) + amount);
    return new Credit(more);
  }

  /** One part in goals, given the {@linkplain PlayerModel#worth worth} of threat and chances. */
  public double inGoals(ValuePart part, double worth) {
    return (part.countsGoals() ? 1 : worth) * parts.get(part.index());
  }

  /** All of them likewise. */
  public double inGoals(double worth) {
    double sum = 0;
    for (ValuePart part : ValuePart.ALL) {
      sum += inGoals(part, worth);
    }
    return sum;
  }

  /** The parts that count threat and chances. */
  double ofChances() {
    return inGoals(1) - inGoals(0);
  }
}
