package dev.touchline.models;

/** A fitted model with its origin, as its JSON file holds them. */
public record ModelFile<M extends Record>(String kind, int version, Origin origin, M model) {}
