package dev.touchline.lineup;

/** What makes one side better than another. */
public enum Objective {
  /** The sum of the players' centralities (the paper's section 6.1). */
  INDIVIDUAL,
  /** The sum of the pairs' values, with interactional alignment (section 6.2). */
  PAIRS,
  /** The sum of the pairs' threat per 90 shared minutes. */
  CHEMISTRY
}
