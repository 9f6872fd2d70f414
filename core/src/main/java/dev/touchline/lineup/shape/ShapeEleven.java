package dev.touchline.lineup.shape;

import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.shape.Shape;
import dev.touchline.history.Member;
import dev.touchline.history.Squad;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Layout;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.search.Eleven;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.search.Slot;
import dev.touchline.lineup.search.StandIns;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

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
   * A pick, who stands at his role's measured place about the centre spot.
   *
   * @param minutesInRole of play in the shape's phase; NaN for the goalkeeper
   */
  public record Seat(Pick pick, double minutesInRole) {}

  /** Two of the eleven and their value as a pair. */
  public record Link(Pick first, Pick second, double value) {}

  /** Proven best by the value given, among sides in which everybody has a role that he knows. */
  public static ShapeEleven of(
      UsualShape shape, List<UsualShape> allShapes, SideValue value, Squad squad, Brief brief) {
    RoleSlots roles =
        new RoleSlots(shape.pooled(), allShapes.stream().map(UsualShape::pooled).toList());
    Slot goal = Layout.ofLines(Bounds.PAPER, value.squad(), squad, brief.canPlay()).slots().get(0);
    List<Slot> slots = slots(goal, roles, value, brief);
    Eleven best = SideSearch.best(value, slots, brief.mustPlay(), 1).get(0);

    List<Seat> seats = new ArrayList<>();
    for (Map.Entry<Integer, PlayerId> seated : best.arrangedIn(slots).entrySet()) {
      Member member = squad.get(seated.getValue());
      int role = seated.getKey() - 1;
      seats.add(role < 0 ? inGoal(member) : inRole(member, role, shape, roles));
    }
    return new ShapeEleven(shape, seats, links(seats, value), best.value());
  }

  public List<Pick> picks() {
    return seats.stream().map(Seat::pick).toList();
  }

  /** A role stays open to stand-ins only if no side can be fielded otherwise. */
  private static List<Slot> slots(Slot goal, RoleSlots roles, SideValue value, Brief brief) {
    List<Slot> forRegulars = new ArrayList<>(List.of(goal));
    List<Slot> withStandIns = new ArrayList<>(List.of(goal));
    for (int role = 0; role < Shape.FULL_SIDE; role++) {
      forRegulars.add(roles.forRegulars(role));
      withStandIns.add(roles.withStandIns(role));
    }
    return StandIns.whereNeeded(forRegulars, withStandIns, value.squad(), brief.mustPlay());
  }

  private static Seat inGoal(Member member) {
    return new Seat(
        new Pick(member.teammate(), "GK", IN_GOAL, member.minutes(), false), Double.NaN);
  }

  private static Seat inRole(Member member, int role, UsualShape shape, RoleSlots roles) {
    PlayerId player = member.teammate().id();
    Slot regulars = roles.forRegulars(role);
    Point place = shape.pooled().shape().spot(role).mean();
    boolean standIn = !regulars.fit().containsKey(player);
    return new Seat(
        new Pick(member.teammate(), regulars.name(), place, member.minutes(), standIn),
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
