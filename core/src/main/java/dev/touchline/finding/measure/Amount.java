package dev.touchline.finding.measure;

/** A {@link Count} as it is stored: under its measure's name, and without its actions. */
public record Amount(String measure, double amount, double exposure) {}
