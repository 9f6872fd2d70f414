package dev.touchline.value;

import static java.util.stream.Collectors.toMap;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.formation.position.MatchPositions;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.teamwork.SimulatedSeason;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/** The simulated season, valued by models that are fitted on it once for all tests. */
public final class SimulatedValues {
  public static final MatchModels MODELS = fit(SimulatedSeason.MATCHES);

  private static final Map<MatchId, MatchValues> VALUES =
      SimulatedSeason.MATCHES.stream()
          .collect(toMap(match -> match.sheet().id(), match -> of(match.sheet(), match.actions())));

  private SimulatedValues() {}

  public static MatchValues of(MatchId match) {
    return VALUES.get(match);
  }

  static MatchValues of(MatchSheet sheet, List<Action> actions) {
    return MatchValues.of(sheet, actions, MatchPositions.completed(sheet, List.of()), MODELS);
  }

  private static MatchModels fit(List<Match> matches) {
    ShotModel shots = ShotFit.of(gather(matches, ShotSituation::among));
    return new MatchModels(
        shots,
        PostShotModel.fit(gather(matches, shots::shots)),
        ThreatSample.fit(
            gather(matches, (actions, pitch) -> ThreatSample.among(actions, pitch, shots)),
            matches.stream().mapToDouble(match -> match.sheet().minutes()).sum(),
            shots));
  }

  private static <T> List<T> gather(
      List<Match> matches, BiFunction<List<Action>, Pitch, List<T>> from) {
    return matches.stream()
        .flatMap(match -> from.apply(match.actions(), match.sheet().pitch()).stream())
        .toList();
  }
}
