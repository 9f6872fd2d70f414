package dev.touchline.formation.shape;

import java.util.Locale;

/** Whether a team is in or out of possession. It prints as {@code in} or {@code out}. */
public enum Phase {
  IN,
  OUT;

  public Phase opposite() {
    return this == IN ? OUT : IN;
  }

  /** As it stands in a sentence. */
  public String inWords() {
    return this == IN ? "in possession" : "out of possession";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
