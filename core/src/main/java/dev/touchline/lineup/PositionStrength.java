package dev.touchline.lineup;

import java.util.Optional;

/**
 * How strong and how well covered one position of the best side is.
 *
 * @param againstTypical the threat that he creates with the other ten, over that of typical players
 *     in the same places; 1 is average, and NaN stands for a goalkeeper, whose job is not to create
 * @param without the best side if he were out, unless none could be fielded
 */
public record PositionStrength(Pick pick, double againstTypical, Optional<Lineup> without) {}
