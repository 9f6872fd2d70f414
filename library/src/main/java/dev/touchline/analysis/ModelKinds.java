package dev.touchline.analysis;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.RefusedException;
import java.util.List;

/** Every kind of model. */
final class ModelKinds {
  /** In the order of fitting: each may use those above it. */
  static final List<ModelKind<?>> ALL =
      List.of(
          FormationModels.ROLES,
          ValueModels.SHOTS,
          ValueModels.POST_SHOT,
          ValueModels.POSSESSION,
          ValueModels.PLAYERS,
          ValueModels.CHEMISTRY,
          SelectionModels.STARTS,
          SelectionModels.SELECTION,
          SelectionModels.FORECASTS,
          FindingModels.PERSISTENCE);

  private ModelKinds() {}

  /** Those named, in the order of fitting; all of them if none is. */
  static List<ModelKind<?>> named(List<String> names) {
    for (String name : names) {
      if (ALL.stream().noneMatch(kind -> kind.name().equals(name))) {
        throw new RefusedException(
            "No kind of model is called \"%s\". There are: %s."
                .formatted(name, ALL.stream().map(ModelKind::name).collect(joining(", "))));
      }
    }
    return ALL.stream().filter(kind -> names.isEmpty() || names.contains(kind.name())).toList();
  }
}
