package dev.touchline.lineup.goals;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.PlayerValues;
import dev.touchline.value.ValuedMatch;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Every player's value from the matches known, the older weighing less. Made when first read. */
final class RecentValues {
  private static final double HALF_LIFE_DAYS = 180;

  private final History known;
  private final MatchFigures figures;
  private @Nullable Map<PlayerId, List<PlayerValue>> values;

  RecentValues(History known, MatchFigures figures) {
    this.known = known;
    this.figures = figures;
  }

  /** A value holds a share of its club's strength, so another club's serves only for a newcomer. */
  Optional<PlayerValue> of(PlayerId player, TeamId team) {
    return values().getOrDefault(player, List.of()).stream()
        .max(
            Comparator.comparing((PlayerValue club) -> club.team().equals(team))
                .thenComparingDouble(PlayerValue::minutes));
  }

  private synchronized Map<PlayerId, List<PlayerValue>> values() {
    if (values == null) {
      List<ValuedMatch> matches =
          known.datedIfAny().matches().stream()
              .map(PlayedMatch::sheet)
              .filter(MatchSheet::hasEvents)
              .map(sheet -> new ValuedMatch(sheet, figures.values(sheet)))
              .toList();
      ToDoubleFunction<ValuedMatch> weight =
          match ->
              History.fading(
                  match.sheet(), matches.get(matches.size() - 1).sheet(), HALF_LIFE_DAYS);
      values =
          PlayerValues.of(matches, weight, figures.playerModel()).stream()
              .collect(groupingBy(PlayerValue::player));
    }
    return values;
  }
}
