package dev.touchline.analysis;

import dev.touchline.formation.role.Metres;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.MatchSheet;
import dev.touchline.space.pressing.TeamPressing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is usual in the competition, worked out once for all the pages that compare with it. */
public final class Norms {
  /** With fewer tracked matches, a mean is little more than the teams that it is set beside. */
  private static final int FEWEST_MATCHES = 3;

  private final Once<Map<GamePhase, Metres>> byGamePhase;
  private final Once<List<TeamPressing>> pressing;

  Norms(Baseline baseline) {
    List<MatchSheet> matches = baseline.matches();
    FormationAnalysis formations = baseline.formations();
    boolean enough = MatchSheet.withTracking(matches).size() >= FEWEST_MATCHES;
    byGamePhase =
        new Once<>(
            () ->
                enough
                    ? Stream.of(GamePhase.values())
                        .collect(Collectors.toMap(phase -> phase, formations::norm))
                    : Map.of());
    pressing = new Once<>(() -> baseline.space().pressing(matches));
  }

  public Optional<Metres> metres(GamePhase phase) {
    return Optional.ofNullable(byGamePhase.get().get(phase));
  }

  /** Every tracked team's, over all its matches. */
  public List<TeamPressing> pressing() {
    return pressing.get();
  }
}
