package dev.touchline.finding.measure;

/**
 * One thing to know about a team. Measures that share a theme say the same thing, so a report tells
 * only one of them.
 */
public enum Theme {
  POSSESSION(3),
  DIRECTNESS(3),
  GOAL_KICKS(2),
  LOSING_THE_BALL(3),
  TEMPO(1),
  KEEPER(1),
  BUILDERS(2),
  FULL_BACKS(3),
  SHOOTERS(2),
  FLANK(4),
  WIDTH(2),
  DRIBBLING(2),
  CROSSING(3),
  RUNS_IN_BEHIND(2),
  CREATING(2),
  SHOT_SELECTION(2),
  COUNTER_ATTACKS(3),
  PRESSING(3),
  COUNTER_PRESSING(2),
  LINE_HEIGHT(4),
  OFFSIDE_LINE(2),
  COMPACTNESS(3),
  FORWARDS_DEFENDING(2),
  MARKING(3),
  BLOCK_WIDTH(2),
  DISCIPLINE_OF_SHAPE(2),
  CHANGE_WHEN_AHEAD(3),
  CHANGE_WHEN_BEHIND(3),
  SOLIDITY(3),
  WEAK_CHANNEL(4),
  CROSSES_AGAINST(2),
  SPACE_IN_BEHIND(3),
  COUNTERS_AGAINST(3),
  AERIAL_DUELS(3),
  GROUND_DUELS(2),
  FOULS(1),
  FOULS_WON(1),
  SET_PIECE_THREAT(3),
  CORNERS_WON(2),
  CORNER_ROUTINE(3),
  CORNER_SWING(3),
  LONG_THROWS(4),
  THROW_INS(1),
  GOAL_KICK_SIDE(2),
  FREE_KICKS(2),
  SET_PIECE_DEFENDING(3);

  private final int worth;

  Theme(int worth) {
    this.worth = worth;
  }

  /** From 1 to 4, how far knowing it changes a plan for the match. It is a judgement, not a fit. */
  public int worth() {
    return worth;
  }
}
