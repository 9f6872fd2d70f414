package dev.touchline.formation.accuracy;

/**
 * One measure of how well formations are read.
 *
 * @param share of the cases
 * @param baseline the share when the commonest answer is always given; NaN where there is none
 */
public record Accuracy(
    String source, String against, String measure, int cases, double share, double baseline) {}
