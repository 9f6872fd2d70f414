package dev.touchline.teamwork;

import dev.touchline.history.Tally;
import dev.touchline.history.Team;
import dev.touchline.history.Teammate;
import java.util.List;

/** Three or more players who passed the ball along in this order. One may appear twice. */
public record Chain(Team team, List<Teammate> players, Tally occurrences, double value) {}
