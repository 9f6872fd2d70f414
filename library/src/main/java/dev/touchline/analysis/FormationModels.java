package dev.touchline.analysis;

import dev.touchline.formation.action.ActionProfile;
import dev.touchline.formation.action.RoleLearning;
import dev.touchline.formation.action.RoleModel;
import dev.touchline.match.MatchSheet;
import dev.touchline.models.ModelFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The fitted models that formations are read with. */
final class FormationModels {
  /** Two sides a match, and a league's worth of variety. */
  private static final int FEWEST_MATCHES = 50;

  static final ModelKind<RoleModel> ROLES =
      new ModelKind<>(
              new ModelFormat<>("roles", 1, RoleModel.class),
              "expectation and maximisation from the built-in shapes, with no declared formation or position",
              training ->
                  RoleLearning.fit(
                      training.stream().flatMap(one -> profiles(one, one.matches())).toList()),
              "log loss of a player's actions",
              (model, heldOut) ->
                  RoleLearning.loss(
                      model,
                      heldOut.stream()
                          .flatMap(one -> profiles(one.baseline(), one.matches()))
                          .toList()))
          .learningFrom(MatchSheet::hasEvents, FEWEST_MATCHES);

  private FormationModels() {}

  private static Stream<ActionProfile> profiles(Baseline baseline, List<MatchSheet> matches) {
    List<ActionProfile> profiles = new ArrayList<>();
    baseline.forEachWithActions(
        MatchSheet.withEvents(matches),
        (match, actions) -> profiles.addAll(RoleLearning.profiles(match, actions)));
    return profiles.stream();
  }
}
