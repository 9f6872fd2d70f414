package dev.touchline.drawing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Spot;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.numeric.ConvexHull;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PitchDrawingTest {
  private static final Point LEFT_BACK = new Point(-20, 25);

  @Test
  void aLeftBackIsOnHisTeamsLeftEitherWayUp() {
    PitchView upright = new PitchView(Pitch.STANDARD, Width.HALF, true, 0, 55);
    assertThat(upright.place(LEFT_BACK).x()).isLessThan(Width.HALF.pixels() / 2.0);
    assertThat(upright.place(LEFT_BACK).y()).isGreaterThan(upright.height() / 2);

    PitchView across = new PitchView(Pitch.STANDARD, Width.HALF, false, 0, 55);
    assertThat(across.place(LEFT_BACK).x()).isLessThan(Width.HALF.pixels() / 2.0);
    assertThat(across.place(LEFT_BACK).y()).isLessThan(across.height() / 2);
  }

  @Test
  void anEllipseLeansTheWayThatThePlayerRuns() throws Exception {
    Spot forwardAndLeft = new Spot(0, 0, new Covariance(10, 9, 10));
    Drawing drawing =
        PitchDrawing.forShape(0, Width.HALF).ellipse(forwardAndLeft, Colour.TEAM).finish();

    // Up and to the left of the page is 135 degrees anticlockwise, and SVG turns clockwise.
    assertThat(Svg.elements(drawing.standalone("", ""), "ellipse").get(0).getAttribute("transform"))
        .endsWith("rotate(-135)");
  }

  @Test
  void everyNameOfACrowdedElevenIsWrittenAndNoneOverlaps() throws Exception {
    Random random = new Random(1);
    for (int trial = 0; trial < 40; trial++) {
      List<PlayerDot> players = new ArrayList<>();
      for (int shirt = 1; shirt <= 11; shirt++) {
        Point at = new Point(9 * random.nextGaussian(), 14 * random.nextGaussian());
        players.add(new PlayerDot(at, "", "Northfield " + shirt));
      }
      Drawing drawing =
          PitchDrawing.forShape(0, Width.THIRD).players(players, Colour.TEAM).finish();

      String svg = Markup.write(drawing.inline(""));
      assertThat(Svg.texts(svg, "text")).hasSize(11);
      assertThat(Svg.collisions(svg)).isEmpty();
    }
  }

  @Test
  void theContourOfAConeIsACircle() {
    Surface cone =
        Surface.sampled(Pitch.STANDARD, 105, 68, place -> -place.distanceTo(new Point(10, 0)));

    List<List<Point>> loops = Contours.around(cone, -20);

    assertThat(loops).hasSize(1);
    assertThat(loops.get(0))
        .allSatisfy(
            point -> assertThat(point.distanceTo(new Point(10, 0))).isCloseTo(20, within(0.02)));
  }

  @Test
  void aSurfaceAboveTheLevelEverywhereIsShadedToTheLines() {
    List<List<Point>> loops =
        Contours.around(Surface.sampled(Pitch.STANDARD, 6, 4, place -> 1), 0.5);

    assertThat(ConvexHull.of(loops.get(0)).area()).isCloseTo(105 * 68, within(1e-6));
  }

  @Test
  void aLongNameIsCutToItsRoom() {
    String cut = Lettering.LABEL.fit("Borussia Mönchengladbach 𝕏 II", 90);

    assertThat(cut).startsWith("Borussia").endsWith("…");
    assertThat(Lettering.LABEL.widthOf(cut)).isBetween(75.0, 90.0);
  }

  @Test
  void twoPenaltiesAreDrawnAsTwo() throws Exception {
    Point spot = new Point(41.5, 0);
    Drawing drawing =
        PitchDrawing.across(Pitch.STANDARD, Width.HALF)
            .mark(spot, Symbol.DOT, 13, Colour.TEAM)
            .mark(spot, Symbol.DOT, 13, Colour.TEAM)
            .finish();
    assertThat(Svg.elements(Markup.write(drawing.inline("")), "circle"))
        .filteredOn(circle -> circle.getAttribute("r").equals("13"))
        .map(circle -> circle.getAttribute("cy"))
        .hasSize(2)
        .doesNotHaveDuplicates();
  }
}
