package dev.touchline.value;

/** The models that value one match. */
public record MatchModels(ShotModel shots, PostShotModel postShot, PossessionModel possession) {}
