package dev.touchline.lineup.goals;

import dev.touchline.history.Team;
import dev.touchline.lineup.squad.Candidate;

/** A player as their own team's matches show them, ready to be put in any other side. */
public record Signing(Candidate candidate, Team from, PlayerTraits traits) {}
