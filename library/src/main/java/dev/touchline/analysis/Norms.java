package dev.touchline.analysis;

import dev.touchline.formation.role.Metres;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.match.MatchSheet;
import dev.touchline.space.pressing.TeamPressing;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What is usual in the competition, worked out once for all the pages that compare with it. */
public final class Norms {
  /** With fewer tracked matches, a mean is little more than the teams that it is set beside. */
  private static final int FEWEST_MATCHES = 3;

  private final Once<Map<Phase, Metres>> byPhase;
  private final Once<Map<GamePhase, Metres>> byGamePhase;
  private final Once<List<TeamPressing>> pressing;

  Norms(Baseline baseline) {
    List<MatchSheet> matches = baseline.matches();
    FormationAnalysis formations = baseline.formations();
    boolean enough = MatchSheet.withTracking(matches).size() >= FEWEST_MATCHES;
    byPhase =
        new Once<>(
            () -> enough ? each(new Phase[] {Phase.IN, Phase.OUT}, formations::norm) : Map.of());
    byGamePhase = new Once<>(() -> enough ? each(GamePhase.values(), formations::norm) : Map.of());
    pressing = new Once<>(() -> baseline.space().pressing(matches));
  }

  public Optional<Metres> metres(Phase phase) {
    return Optional.ofNullable(byPhase.get().get(phase));
  }

  public Optional<Metres> metres(GamePhase phase) {
    return Optional.ofNullable(byGamePhase.get().get(phase));
  }

  /** Every tracked team's, over all its matches. */
  public List<TeamPressing> pressing() {
    return pressing.get();
  }

  private static <P> Map<P, Metres> each(P[] phases, Function<P, Metres> norm) {
    return Stream.of(phases).collect(Collectors.toMap(phase -> phase, norm));
  }
}
