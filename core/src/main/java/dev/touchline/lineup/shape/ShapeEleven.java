package dev.touchline.lineup.shape;

import static java.util.Objects.requireNonNull;

import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.shape.Shape;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.Selector;
import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.Fit;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.search.Slot;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import dev.touchline.match.RefusedException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The best eleven for one of a team's measured shapes. It is Touchline's own extension: neither
 * paper joins shapes to selection.
 *
 * @param seats the goalkeeper, then the roles in the order of the shape's spots
 * @param links every pair of the eleven, the most valuable first
 */
public record ShapeEleven(UsualShape shape, List<Seat> seats, List<Link> links, double value) {
  private static final Point IN_GOAL = new Point(-40, 0);

  public ShapeEleven {
    seats = List.copyOf(seats);
    links = List.copyOf(links);
  }

  /**
   * A pick, who stands at the role's measured place about the centre spot.
   *
   * @param minutesInRole of play in the shape's phase; NaN for the goalkeeper
   */
  public record Seat(Pick pick, double minutesInRole) {}

  /** Two of the eleven and their value as a pair. */
  public record Link(Pick first, Pick second, double value) {}

  /**
   * Proven best by the value given, among sides in which as many as can be have a role that they
   * know.
   */
  public static ShapeEleven of(UsualShape shape, List<UsualShape> allShapes, Selector selector) {
    RoleSlots roles =
        new RoleSlots(shape.pooled(), allShapes.stream().map(UsualShape::pooled).toList());
    SideValue value = selector.value();
    Set<PlayerId> mustPlay = selector.brief().mustPlay();
    List<Slot> slots = new ArrayList<>(List.of(goal(selector)));
    IntStream.range(0, Shape.FULL_SIDE).forEach(role -> slots.add(roles.slot(role)));
    Eleven best =
        SideSearch.find(value, slots, mustPlay, 1).stream()
            .findFirst()
            .orElseThrow(
                () -> new RefusedException(SideSearch.shortage(value.squad(), slots, mustPlay)));
    List<Seat> seats = new ArrayList<>();
    for (PlayerId id : Eleven.arranged(best.players(), slots)) {
      Candidate player = selector.candidate(id);
      int role = seats.size() - 1;
      seats.add(role < 0 ? inGoal(player) : inRole(player, role, shape, roles));
    }
    return new ShapeEleven(shape, seats, links(seats, selector.pairValues()), best.value());
  }

  public List<Pick> picks() {
    return seats.stream().map(Seat::pick).toList();
  }

  private static Slot goal(Selector selector) {
    Map<PlayerId, Fit> keepers = new HashMap<>();
    for (PlayerId id : selector.available()) {
      if (selector.candidate(id).keepsGoal()) {
        keepers.put(id, Fit.plain(1));
      }
    }
    return new Slot(Position.GOALKEEPER.label(), keepers);
  }

  private static Seat inGoal(Candidate member) {
    return new Seat(new Pick(member.player(), "GK", IN_GOAL, member.minutes(), false), Double.NaN);
  }

  private static Seat inRole(Candidate member, int role, UsualShape shape, RoleSlots roles) {
    PlayerId player = member.player().id();
    Slot slot = roles.slot(role);
    Point place = shape.pooled().shape().spot(role).mean();
    boolean standIn = requireNonNull(slot.fits().get(player)).makeshift() > 0;
    return new Seat(
        new Pick(member.player(), slot.name(), place, member.minutes(), standIn),
        roles.minutesIn(role, player));
  }

  private static List<Link> links(List<Seat> seats, SideValue value) {
    List<Link> links = new ArrayList<>();
    for (int first = 0; first < seats.size(); first++) {
      for (Seat other : seats.subList(first + 1, seats.size())) {
        Pick one = seats.get(first).pick;
        links.add(
            new Link(one, other.pick, value.between(one.player().id(), other.pick.player().id())));
      }
    }
    links.sort(Comparator.comparingDouble(link -> -link.value));
    return links;
  }
}
