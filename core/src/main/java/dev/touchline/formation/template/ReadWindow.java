package dev.touchline.formation.template;

import dev.touchline.formation.window.Observation;

/** A window with its own label: one mark on the paper's strategic summary. */
public record ReadWindow(Observation observation, Reading reading) {}
