package dev.touchline.formation.shape;

import java.util.List;
import java.util.Locale;

/** In or out of possession, or both taken together. It prints in lower case. */
public enum Phase {
  IN,
  OUT,
  /** A side's overall shape: as declared, as its actions show it, or averaged over all play. */
  BOTH;

  /** The two that tracking tells apart. */
  public static final List<Phase> IN_AND_OUT = List.of(IN, OUT);

  public Phase opposite() {
    return this == BOTH ? BOTH : this == IN ? OUT : IN;
  }

  /** As it stands in a sentence. */
  public String inWords() {
    return this == BOTH ? "overall" : this == IN ? "in possession" : "out of possession";
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
