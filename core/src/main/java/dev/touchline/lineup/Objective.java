package dev.touchline.lineup;

/** What makes one side better than another. */
public enum Objective {
  /** The expected goal difference. */
  GOALS,
  /** The sum of the players' centralities (the paper's section 6.1). */
  INDIVIDUAL,
  /** The sum of the pairs' values, with interactional alignment (section 6.2). */
  PAIRS,
  /** The sum of the values of runs of three, as the paper's discussion proposes. */
  TRIOS,
  /** The sum of the pairs' threat per 90 shared minutes. */
  CHEMISTRY
}
