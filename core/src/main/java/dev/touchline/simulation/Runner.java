package dev.touchline.simulation;

import dev.touchline.match.Interval;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A member of a squad, who runs towards a place with human speed and inertia. */
final class Runner extends Body {
  /** Seconds in which a player means to close the gap to that place. */
  private static final double URGENCY = 1.1;

  /** Seconds that a change of velocity takes. */
  private static final double INERTIA = 0.5;

  /** Metres a second squared. */
  private static final double TOP_ACCELERATION = 5;

  /** Straying from the place is an Ornstein-Uhlenbeck process: metres, and seconds of memory. */
  private static final double STRAY_SIGMA = 3;

  private static final double STRAY_MEMORY = 7;
  private static final double STRAY_KICK = STRAY_SIGMA * Math.sqrt(2 * TICK / STRAY_MEMORY);

  /** How far team-mates differ in skill, and how far a reserve is behind the first choice. */
  private static final double SKILL_SIGMA = 0.35;

  private static final double RESERVE_GAP = 0.4;
  private static final double STAR_GAP = 2;
  private static final int[] SHIRT_OF_ROLE = {3, 5, 4, 2, 6, 8, 11, 7, 9, 10, 1};

  final PlayerId id;
  final Side side;
  final int role;
  final int shirt;
  final double skill;
  final boolean star;
  final List<Interval> stints = new ArrayList<>();
  double vx;
  double vy;
  double strayX;
  double strayY;

  Runner(TeamPlan team, Side side, int role, boolean reserve) {
    this.side = side;
    this.role = role;
    shirt = SHIRT_OF_ROLE[role] + (reserve ? TeamPlan.ROLES : 0);
    int number = 100 * team.number() + shirt;
    id = new PlayerId(MatchPlan.VENDOR, Integer.toString(number));
    star = !reserve && team.stars().contains(role);
    double talent = SKILL_SIGMA * new SplittableRandom(number).nextGaussian();
    skill = team.strength() + talent - (reserve ? RESERVE_GAP : 0) + (star ? STAR_GAP : 0);
  }

  /** The left-back and the left winger are. */
  boolean leftFooted() {
    return role == 0 || role == 6;
  }

  boolean keepsGoal() {
    return role == TeamPlan.KEEPER;
  }

  void stray(SplittableRandom random) {
    strayX += STRAY_KICK * random.nextGaussian() - strayX * TICK / STRAY_MEMORY;
    strayY += STRAY_KICK * random.nextGaussian() - strayY * TICK / STRAY_MEMORY;
  }

  /** Aims ahead of a moving player, so as to keep up. */
  void follow(Runner other, double offsetX, double topSpeed) {
    runTowards(other.x + other.vx * URGENCY + offsetX, other.y + other.vy * URGENCY, topSpeed);
  }

  void runTowards(double goalX, double goalY, double topSpeed) {
    double wishX = (goalX - x) / URGENCY;
    double wishY = (goalY - y) / URGENCY;
    double pace = Math.min(1, topSpeed / length(wishX, wishY));
    double ax = (wishX * pace - vx) / INERTIA;
    double ay = (wishY * pace - vy) / INERTIA;
    double effort = Math.min(1, TOP_ACCELERATION / length(ax, ay));
    vx += ax * effort * TICK;
    vy += ay * effort * TICK;
    moveBy(vx * TICK, vy * TICK);
  }

  /** Adds to the time on the pitch, joining stints that meet. */
  void played(Interval interval) {
    int last = stints.size() - 1;
    if (last >= 0 && stints.get(last).until().equals(interval.from())) {
      stints.set(last, new Interval(interval.period(), stints.get(last).start(), interval.end()));
    } else {
      stints.add(interval);
    }
  }
}
