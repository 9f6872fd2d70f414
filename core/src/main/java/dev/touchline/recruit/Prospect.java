package dev.touchline.recruit;

import dev.touchline.history.Competition;
import dev.touchline.history.Team;
import dev.touchline.match.Biography;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import org.jspecify.annotations.Nullable;

/**
 * A player as a scout would list them.
 *
 * @param team the latest played for
 * @param age in whole years at the player's latest competition's last match in scope
 */
public record Prospect(
    PlayerId id,
    String name,
    Team team,
    Competition competition,
    Position position,
    double minutes,
    @Nullable Integer age,
    Biography.@Nullable Foot foot) {}
