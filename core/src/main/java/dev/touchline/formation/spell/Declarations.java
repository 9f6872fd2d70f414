package dev.touchline.formation.spell;

import static java.util.Objects.requireNonNull;

import dev.touchline.formation.change.Break;
import dev.touchline.formation.name.Formation;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.position.PositionStint;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One side's match as its feed declares it. Actions settle which of two alike is on the left. */
final class Declarations {

  private record Held(Stretch stretch, Formation formation, List<PositionStint> stints) {}

  private Declarations() {}

  /** The formations in order, each differing from the last. A bare label holds from kick-off. */
  static List<TeamSheet.Declaration> of(TeamSheet team) {
    List<TeamSheet.Declaration> all = team.formations();
    if (all.isEmpty() && team.listedFormation() != null) {
      all = List.of(new TeamSheet.Declaration(Moment.KICK_OFF, team.listedFormation()));
    }
    List<TeamSheet.Declaration> distinct = new ArrayList<>();
    for (TeamSheet.Declaration declared : all) {
      Optional<String> name = Formation.named(declared.formation()).map(Formation::name);
      if (name.isPresent()) {
        distinct.removeIf(earlier -> !earlier.from().isBefore(declared.from()));
        if (distinct.isEmpty()
            || !distinct.get(distinct.size() - 1).formation().equals(name.get())) {
          distinct.add(new TeamSheet.Declaration(declared.from(), name.get()));
        }
      }
    }
    return distinct;
  }

  static Set<PlayerId> keepers(TeamSheet team) {
    return team.squad().stream()
        .filter(player -> player.position() == Position.GOALKEEPER)
        .map(Player::id)
        .collect(Collectors.toSet());
  }

  static MatchFormations read(EventSide play) {
    List<Setup> setups = new ArrayList<>();
    List<Change> changes = new ArrayList<>();
    for (Held held : held(play)) {
      Formation formation = held.formation;
      Naming naming = new Naming(formation.name(), 1, Naming.UNKNOWN, 0, formation.outfieldRoles());
      Setup setup = play.setup(held.stretch, formation, naming, held.stints);
      if (!setups.isEmpty()) {
        List<Player> squad = play.sheet().team(play.side()).squad();
        boolean forced = Personnel.at(squad, setup.from()).size() <= Shape.FULL_SIDE;
        changes.add(
            play.change(setups.get(setups.size() - 1), setup, Break.certain(setup.from()), forced));
      }
      setups.add(setup);
    }
    return new MatchFormations(setups, changes);
  }

  static Stream<PositionStint> positions(EventSide play) {
    return held(play).stream().flatMap(held -> held.stints.stream());
  }

  private static List<Held> held(EventSide play) {
    TeamSheet team = play.sheet().team(play.side());
    List<TeamSheet.Declaration> declared = of(team);
    List<Moment> moves =
        team.squad().stream()
            .flatMap(player -> player.positions().stream())
            .map(Player.Placement::from)
            .distinct()
            .sorted()
            .toList();
    Map<PlayerId, Player> squad = new HashMap<>();
    team.squad().forEach(player -> squad.put(player.id(), player));
    List<Held> held = new ArrayList<>();
    for (int index = 0; index < declared.size(); index++) {
      Formation formation = Formation.named(declared.get(index).formation()).orElseThrow();
      Moment until =
          index + 1 < declared.size() ? declared.get(index + 1).from() : Moment.FINAL_WHISTLE;
      Stretch stretch = new Stretch(declared.get(index).from(), until, formation.outfield().size());
      boolean opening = held.isEmpty();
      EventSide.Misfit misfit =
          (player, slot, at) -> misfit(requireNonNull(squad.get(player)), slot, at, opening);
      if (stretch.seconds(play.sheet().periods()) > 0) {
        held.add(new Held(stretch, formation, play.stints(stretch, formation, misfit, moves)));
      }
    }
    return held;
  }

  /** A position that is only listed on the sheet says nothing once the formation has changed. */
  private static double misfit(Player player, Formation.Slot slot, Moment at, boolean opening) {
    Position position =
        opening || !player.positions().isEmpty() ? player.position() : Position.UNKNOWN;
    for (Player.Placement placement : player.positions()) {
      position = at.isBefore(placement.from()) ? position : placement.position();
    }
    return position.isExact() ? Formation.misfit(position, slot) : 0;
  }
}
