package dev.touchline.formation.action;

import java.util.List;

/**
 * What actions say of a player's role. A place is a mean over the player's actions, in metres, and
 * a share is the root of their number against the side's average.
 */
public enum ActionFeature {
  /** Of passes made and received, and of shots. */
  DEPTH(Kind.DEPTH, 17),
  SIDE(Kind.SIGNED, 12),
  /** The distance from the long axis, which is large for a winger even after swapping flanks. */
  WIDTH(Kind.CENTRED, 7),
  /** Of duels, pressures, recoveries, blocks, clearances and fouls. */
  DUEL_DEPTH(Kind.DEPTH, 19),
  DUEL_SIDE(Kind.SIGNED, 14),
  DUEL_WIDTH(Kind.CENTRED, 8),
  /** How far the player's passes go forwards, and to the left. */
  PASS_GAIN(Kind.CENTRED, 11),
  PASS_SIDE(Kind.SIGNED, 13),
  /** How far the passes that the player receives have come forwards. */
  RECEIVED_GAIN(Kind.CENTRED, 11),
  /** Of the team-mates with whom the player exchanges passes. */
  PARTNER_DEPTH(Kind.CENTRED, 12),
  PARTNER_SIDE(Kind.SIGNED, 15),
  PASSES(Kind.SHARE, 0.55),
  RECEPTIONS(Kind.SHARE, 0.55),
  SHOTS(Kind.SHARE, 0.55),
  CLEARANCES(Kind.SHARE, 0.55),
  DUELS(Kind.SHARE, 0.55),
  /** Those on the left less those on the right. */
  THROW_INS(Kind.SIGNED_SHARE, 0.55);

  static final List<ActionFeature> ALL = List.of(values());

  /** How a feature is freed of what the whole side does. */
  enum Kind {
    /** About the side's mean, and stretched to an ordinary side's length. */
    DEPTH,
    CENTRED,
    SIGNED,
    SHARE,
    SIGNED_SHARE
  }

  final Kind kind;

  /** The standard deviation of a single action about the player's mean. */
  final double scatter;

  ActionFeature(Kind kind, double scatter) {
    this.kind = kind;
    this.scatter = scatter;
  }

  /** Its place in arrays of features. Model files go by name. */
  @SuppressWarnings("EnumOrdinal")
  int index() {
    return ordinal();
  }

  /** Whether it changes sign on the other flank. */
  boolean isSigned() {
    return kind == Kind.SIGNED || kind == Kind.SIGNED_SHARE;
  }

  boolean isShare() {
    return kind == Kind.SHARE || kind == Kind.SIGNED_SHARE;
  }
}
