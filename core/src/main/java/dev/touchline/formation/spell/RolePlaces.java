package dev.touchline.formation.spell;

import dev.touchline.event.Action;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.name.Role;
import dev.touchline.formation.position.PositionStint;
import dev.touchline.formation.role.Filling;
import dev.touchline.formation.role.Metres;
import dev.touchline.formation.role.PooledShape;
import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.Line;
import dev.touchline.match.Moment;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import dev.touchline.pitch.Third;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where each role of a formation had the ball in open play, whoever filled it. */
final class RolePlaces {
  private final Formation formation;
  private final List<String> labels;
  private final Map<PlayerId, List<PositionStint>> stints = new HashMap<>();
  private final List<Filling> fillings = new ArrayList<>();
  private final List<Scatter> everywhere;
  private final List<Scatter> beforeFinalThird;

  RolePlaces(Formation formation, List<PositionStint> all, List<Action> actions, Pitch pitch) {
    this.formation = formation;
    labels = formation.outfieldRoles().stream().map(Role::label).toList();
    everywhere = Stream.generate(Scatter::new).limit(labels.size()).toList();
    beforeFinalThird = Stream.generate(Scatter::new).limit(labels.size()).toList();
    for (PositionStint stint : all) {
      if (stint.position() != Position.GOALKEEPER) {
        stints.computeIfAbsent(stint.player(), player -> new ArrayList<>()).add(stint);
        fillings.add(
            new Filling(labels.indexOf(stint.role()), stint.player(), stint.interval().duration()));
      }
    }
    for (Action action : actions) {
      if (action.isOpenPlayPass()) {
        boolean building = Third.of(action.x(), pitch) != Third.FINAL;
        add(roleOf(action.player(), action.at()), action.x(), action.y(), building);
        if (action.isCompletedPass()) {
          add(roleOf(action.recipient(), action.at()), action.endX(), action.endY(), building);
        }
      }
    }
  }

  boolean isByBackLine(Action action) {
    int role = roleOf(action.player(), action.at());
    return role >= 0 && formation.outfield().get(role).role().line() == Line.DEFENCE;
  }

  PooledShape overall(Naming naming, double lineHeight, double seconds) {
    return pooled(naming, everywhere, lineHeight, seconds);
  }

  /** The shape before the final third, where its first line is not the formation's. */
  Optional<PooledShape> buildUp(double seconds) {
    return BuildUp.of(formation, beforeFinalThird)
        .map(naming -> pooled(naming, beforeFinalThird, Double.NaN, seconds));
  }

  /** A role that never had the ball stands where a tactics board has it. */
  private PooledShape pooled(
      Naming naming, List<Scatter> places, double lineHeight, double seconds) {
    List<Spot> spots = new ArrayList<>();
    for (int role = 0; role < labels.size(); role++) {
      Point board = formation.outfield().get(role).place();
      spots.add(
          places.get(role).count() > 0
              ? places.get(role).spot()
              : new Spot(board.x(), board.y(), Covariance.ZERO));
    }
    return new PooledShape(
        naming,
        Shape.centred(spots),
        Filling.summed(fillings),
        Metres.ofHeight(lineHeight),
        seconds,
        Double.NaN);
  }

  private void add(int role, double x, double y, boolean building) {
    if (role >= 0 && !Double.isNaN(x + y)) {
      everywhere.get(role).add(x, y);
      if (building) {
        beforeFinalThird.get(role).add(x, y);
      }
    }
  }

  private int roleOf(@Nullable PlayerId player, Moment at) {
    for (PositionStint stint : stints.getOrDefault(player, List.of())) {
      if (stint.interval().contains(at)) {
        return labels.indexOf(stint.role());
      }
    }
    return -1;
  }
}
