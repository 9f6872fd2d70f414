package dev.touchline.match;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One team in one match: starters and bench.
 *
 * @param listedFormation the vendor's own label, such as 4-2-3-1, at kick-off
 * @param formations as the vendor declares them through the match, in order; else empty
 */
public record TeamSheet(
    TeamId id,
    String name,
    @Nullable String listedFormation,
    List<Player> squad,
    @Nullable String coach,
    List<Declaration> formations) {
  public static final int FULL_SIDE = 11;

  /** A formation, such as 4-2-3-1, declared from some moment until the next. */
  public record Declaration(Moment from, String formation) {}

  public TeamSheet {
    squad = LazyList.copyOf(squad);
    formations = LazyList.copyOf(formations);
  }

  /** A team of which the vendor gives no coach and no changes of formation. */
  public TeamSheet(TeamId id, String name, @Nullable String listedFormation, List<Player> squad) {
    this(id, name, listedFormation, squad, null, List.of());
  }

  public TeamSheet withName(String newName) {
    return new TeamSheet(id, newName, listedFormation, squad, coach, formations);
  }

  public TeamSheet withSquad(List<Player> newSquad) {
    return new TeamSheet(id, name, listedFormation, newSquad, coach, formations);
  }

  public List<Player> starters() {
    return squad.stream().filter(Player::starter).toList();
  }

  public Optional<Player> find(PlayerId player) {
    for (Player member : squad) {
      if (member.id().equals(player)) {
        return Optional.of(member);
      }
    }
    return Optional.empty();
  }

  /** The most players who are on the pitch at once. */
  public int mostOnPitch() {
    List<Interval> stints = squad.stream().flatMap(player -> player.onPitch().stream()).toList();
    return stints.stream()
        .map(Interval::from)
        .distinct()
        .mapToInt(at -> (int) stints.stream().filter(stint -> stint.contains(at)).count())
        .max()
        .orElse(0);
  }
}
