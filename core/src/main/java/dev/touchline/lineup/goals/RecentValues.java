package dev.touchline.lineup.goals;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.history.History;
import dev.touchline.history.PlayedMatch;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.PlayerValues;
import dev.touchline.value.ValuedMatch;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Every player's value from the matches known, the older weighing less. Made when first read. */
final class RecentValues {
  private static final double HALF_LIFE_DAYS = 180;

  /** The standard error of the value of a player who has no minutes, in goals per 90. */
  private static final double UNSEEN_DOUBT = 0.1;

  private final History known;
  private final MatchFigures figures;
  private @Nullable Map<PlayerId, List<PlayerValue>> values;

  RecentValues(History known, MatchFigures figures) {
    this.known = known;
    this.figures = figures;
  }

  /** A player's mean over their clubs, by minutes; 0 for one who has not played. */
  double of(PlayerId player, ToDoubleFunction<PlayerValue> figure) {
    double sum = 0;
    double minutes = 0;
    for (PlayerValue club : values().getOrDefault(player, List.of())) {
      sum += club.minutes() * figure.applyAsDouble(club);
      minutes += club.minutes();
    }
    return minutes > 0 ? sum / minutes : 0;
  }

  double doubt(PlayerId player) {
    return values().containsKey(player)
        ? of(player, club -> club.value().standardError())
        : UNSEEN_DOUBT;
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
