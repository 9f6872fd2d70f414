package dev.touchline.formation.role;

import dev.touchline.formation.play.Personnel;
import dev.touchline.formation.play.TeamFrames;
import dev.touchline.formation.shape.Outline;
import dev.touchline.formation.shape.Scatter;
import dev.touchline.formation.shape.Shape;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.numeric.Assignment;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Players given roles frame by frame, after Bialkowski and others. Assigning players to the roles'
 * places and averaging those places take turns, so two players who swap leave the shape as it was.
 * An index counts the fitted frames.
 */
public final class RoleFit {
  private static final int ROUNDS = 8;

  /** The roles' places settle on this many frames; the rest are then assigned once. */
  private static final int SETTLING_FRAMES = 300;

  private final TeamFrames frames;
  private final int[] selection;
  private final Outline[] outlines;
  private final int[][] slotOfRole;

  /** Fits at least one frame. All must have as many players, and none of them missing. */
  public RoleFit(TeamFrames frames, int[] selection) {
    this(frames, selection, 1);
  }

  /**
   * For play that may hold several shapes. Their mean can be a blur that fits them all alike and
   * hides the change, so the roles start from the opening quarter.
   */
  public static RoleFit acrossChanges(TeamFrames frames, int[] selection) {
    return new RoleFit(frames, selection, 0.25);
  }

  private RoleFit(TeamFrames frames, int[] selection, double startingShare) {
    this.frames = frames;
    this.selection = selection.clone();
    outlines = Arrays.stream(selection).mapToObj(frames::outline).toArray(Outline[]::new);
    slotOfRole = new int[selection.length][];
    Arrays.fill(slotOfRole, IntStream.range(0, roles()).toArray());

    int stride = Math.max(1, size() / SETTLING_FRAMES);
    int[] settling = IntStream.range(0, size()).filter(index -> index % stride == 0).toArray();
    int[] start = ofLongestPersonnel();
    Outline places =
        meanOutline(Arrays.copyOf(start, (int) Math.ceil(startingShare * start.length)));
    for (int round = 0; round < ROUNDS; round++) {
      assign(settling, places);
      places = meanOutline(settling);
    }
    assign(IntStream.range(0, size()).toArray(), places);
  }

  public TeamFrames frames() {
    return frames;
  }

  public int size() {
    return selection.length;
  }

  public int roles() {
    return outlines[0].players();
  }

  public int frame(int index) {
    return selection[index];
  }

  /**
   * The roles' places in a frame, free of the team's position, length and width: every x, then
   * every y. NaN for a player who was filled in.
   */
  public double[] coordinates(int index) {
    double[] coordinates = new double[2 * roles()];
    for (int role = 0; role < roles(); role++) {
      boolean tracked = frames.isTracked(selection[index], slot(index, role));
      coordinates[role] = tracked ? outlineX(index, role) : Double.NaN;
      coordinates[roles() + role] = tracked ? outlineY(index, role) : Double.NaN;
    }
    return coordinates;
  }

  private double outlineX(int index, int role) {
    return outlines[index].x(slotOfRole[index][role]);
  }

  private double outlineY(int index, int role) {
    return outlines[index].y(slotOfRole[index][role]);
  }

  int slot(int index, int role) {
    return slotOfRole[index][role];
  }

  Personnel personnel(int index) {
    return frames.play(selection[index]).personnel();
  }

  PlayerId player(int index, int role) {
    return personnel(index).players().get(slot(index, role));
  }

  /** On the pitch, attacking +x. */
  Point place(int index, int role) {
    int slot = slot(index, role);
    return new Point(frames.x(selection[index], slot), frames.y(selection[index], slot));
  }

  /** The seconds of play that a frame stands for. */
  double weight(int index) {
    return frames.weight(selection[index]);
  }

  /** Each role's mean and spread about the team's centre. */
  Shape shape() {
    List<Scatter> scatters = Stream.generate(Scatter::new).limit(roles()).toList();
    for (int index = 0; index < size(); index++) {
      Point centre = frames.centre(selection[index]);
      for (int role = 0; role < roles(); role++) {
        Point place = place(index, role);
        scatters.get(role).add(place.x() - centre.x(), place.y() - centre.y());
      }
    }
    return new Shape(scatters.stream().map(Scatter::spot).toList());
  }

  /** Slots mean the same players only within a line-up, so the search starts from one. */
  private int[] ofLongestPersonnel() {
    Map<List<PlayerId>, Integer> counts = new LinkedHashMap<>();
    for (int index = 0; index < size(); index++) {
      counts.merge(personnel(index).players(), 1, Integer::sum);
    }
    List<PlayerId> longest =
        Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
    return IntStream.range(0, size())
        .filter(index -> personnel(index).players().equals(longest))
        .toArray();
  }

  private void assign(int[] indices, Outline places) {
    Assignment solver = new Assignment(roles());
    for (int index : indices) {
      slotOfRole[index] = places.partnersIn(outlines[index], solver);
    }
  }

  private Outline meanOutline(int[] indices) {
    double[] x = new double[roles()];
    double[] y = new double[roles()];
    for (int index : indices) {
      for (int role = 0; role < x.length; role++) {
        x[role] += outlineX(index, role);
        y[role] += outlineY(index, role);
      }
    }
    return new Outline(x, y);
  }
}
