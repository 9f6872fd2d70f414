package dev.touchline.finding;

import dev.touchline.match.PlayerId;
import dev.touchline.value.MatchValues.PlayerCredit;
import dev.touchline.value.ValuePart;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What a player added to a team's attack over some matches, in goals. */
public record KeyPlayer(PlayerId player, double minutes, Map<ValuePart, Double> parts) {
  /** The parts of a player's value that opponents have to stop. */
  public static final List<ValuePart> ATTACKING =
      List.of(
          ValuePart.PROGRESSING,
          ValuePart.CREATING,
          ValuePart.FINISHING_POSITIONS,
          ValuePart.SET_PIECES);

  /** Takes one team's credits over some matches. Whoever added most comes first. */
  public static List<KeyPlayer> among(List<PlayerCredit> credits, double worth) {
    return credits.stream()
        .collect(Collectors.groupingBy(PlayerCredit::player, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(own -> of(own, worth))
        .sorted(Comparator.comparingDouble(KeyPlayer::goals).reversed())
        .toList();
  }

  private static KeyPlayer of(List<PlayerCredit> own, double worth) {
    Map<ValuePart, Double> parts = new EnumMap<>(ValuePart.class);
    own.forEach(
        match ->
            ATTACKING.forEach(
                part -> parts.merge(part, match.credit().inGoals(part, worth), Double::sum)));
    return new KeyPlayer(
        own.get(0).player(), own.stream().mapToDouble(PlayerCredit::minutes).sum(), parts);
  }

  public double goals() {
    return ATTACKING.stream().mapToDouble(this::goalsFrom).sum();
  }

  public double goalsFrom(ValuePart part) {
    return parts.getOrDefault(part, 0.0);
  }

  public ValuePart strongest() {
    return Collections.max(ATTACKING, Comparator.comparingDouble(this::goalsFrom));
  }
}
