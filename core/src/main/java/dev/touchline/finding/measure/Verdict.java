package dev.touchline.finding.measure;

/**
 * What it means for a measure to lie on one side of the norm.
 *
 * @param claim one plain sentence about the team
 * @param advice what its opponents might do about it
 */
public record Verdict(Topic topic, String claim, String advice) {}
