package dev.touchline.report.team;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.spell.GamePhase;
import dev.touchline.report.common.SpaceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.marking.Marker;
import dev.touchline.space.marking.TeamMarking;
import dev.touchline.space.pressing.Pressing;
import dev.touchline.space.pressing.Pressure;
import dev.touchline.space.pressing.TeamPressing;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a team presses, and whether it marks men or zones. */
final class PressingChapter implements Chapter {
  /** A difference from other teams is told at this share of the time, over this many frames. */
  private static final double CLEAR_DIFFERENCE = 0.1;

  private static final int FEWEST_FRAMES = 100;
  private static final int MOST_MARKERS_DRAWN = 11;
  private static final int MOST_MARKERS_NAMED = 3;

  private final TeamSubject subject;
  private final Optional<TeamPressing> pressing;
  private final List<Marker> markers;

  PressingChapter(TeamSubject subject) {
    this.subject = subject;
    var space = subject.study().space();
    pressing = subject.row(space.pressing(subject.matches()), TeamPressing::team);
    markers =
        subject
            .row(space.marking(subject.matches()), TeamMarking::team)
            .map(SpaceFigures::markers)
            .orElse(List.of());
  }

  @Override
  public List<Finding> findings() {
    List<Finding> findings = new ArrayList<>();
    pressing.flatMap(team -> highPress(team.pressing(), true)).ifPresent(findings::add);
    List<Marker> close = markers.stream().filter(one -> one.style() == Marker.Style.MAN).toList();
    if (!close.isEmpty()) {
      findings.add(manMarking(close));
    }
    return findings;
  }

  /** Without velocities every team seems to press little, so likeness would say nothing. */
  @Override
  public List<Finding> background() {
    return Stream.of(
            pressing
                .filter(TeamPressing::usesVelocities)
                .flatMap(team -> highPress(team.pressing(), false)),
            system())
        .flatMap(Optional::stream)
        .toList();
  }

  @Override
  public Section section() {
    List<Part> parts = new ArrayList<>();
    pressing
        .flatMap(team -> SpaceFigures.pressing("pressure", "Where they press", team, Colour.TEAM))
        .ifPresent(parts::add);
    if (!markers.isEmpty()) {
      parts.add(marking());
    }
    String lead =
        pressing
            .filter(SpaceFigures::isWorthDrawing)
            .map(TeamPressing::pressing)
            .filter(team -> team.presses() > 0)
            .map(
                team ->
                    "%s presses for each minute that opponents have the ball, on average %s from their own goal."
                        .formatted(
                            Words.decimal(team.pressesPerMinute(), 1),
                            Words.metres(team.overall().height())))
            .orElse("");
    return new Section("Pressing and marking", lead, parts);
  }

  @Override
  public List<Part> detail() {
    return pressing.<Part>map(team -> byPhase(team.pressing())).stream().toList();
  }

  /** Against the median team, so that one that presses does not make all the rest look passive. */
  private Optional<Finding> highPress(Pressing own, boolean standsOut) {
    Pressure high = own.in(GamePhase.HIGH_BLOCK);
    double usual = usualShare(GamePhase.HIGH_BLOCK);
    boolean clear = Math.abs(high.pressedShare() - usual) >= CLEAR_DIFFERENCE;
    if (Double.isNaN(usual) || clear != standsOut || high.frames() < FEWEST_FRAMES) {
      return Optional.empty();
    }
    String claim =
        high.pressedShare() > usual
            ? "They press high."
            : "They let opponents build from the back.";
    return Optional.of(
        new Finding(
            Topic.PRESSING,
            standsOut ? claim : "They press the build-up about as much as other teams.",
            "Opponents on the ball in their own third were under pressure in %s of %s. Against other teams it is %s."
                .formatted(
                    Words.percent(high.pressedShare()),
                    Words.count(high.frames(), "sampled moment"),
                    Words.percent(usual))));
  }

  /** NaN when no other team was seen enough. */
  private double usualShare(GamePhase phase) {
    double[] shares =
        subject.study().norms().pressing().stream()
            .filter(team -> !team.team().equals(subject.team()))
            .map(team -> team.pressing().in(phase))
            .filter(pressure -> pressure.frames() >= FEWEST_FRAMES / 2)
            .mapToDouble(Pressure::pressedShare)
            .sorted()
            .toArray();
    return shares.length == 0
        ? Double.NaN
        : (shares[(shares.length - 1) / 2] + shares[shares.length / 2]) / 2;
  }

  private Listing byPhase(Pressing own) {
    Table table =
        Table.of(Stream.of(GamePhase.values()).filter(phase -> own.in(phase).frames() > 0).toList())
            .column("Phase", GamePhase::label)
            .column("Sampled moments", phase -> own.in(phase).frames())
            .number("Under pressure, %", 0, phase -> 100 * own.in(phase).pressedShare())
            .number("Against other teams, %", 0, phase -> 100 * usualShare(phase))
            .build();
    return new Listing("pressure-by-phase", "When they press", "", Width.FULL, table);
  }

  private Optional<Finding> system() {
    if (markers.size() < Shape.FULL_SIDE) {
      return Optional.empty();
    }
    long zonal = markers.stream().filter(one -> one.style() == Marker.Style.ZONAL).count();
    return Optional.of(
        new Finding(
            Topic.MARKING,
            2 * zonal > markers.size()
                ? "They mostly mark zones."
                : "They mix zonal and man-marking.",
            "%s moved with the block rather than with the nearest opponent."
                .formatted(Words.outOf(zonal, markers.size(), "player"))));
  }

  private Finding manMarking(List<Marker> close) {
    List<String> names = close.stream().map(one -> subject.squad().name(one.player())).toList();
    String claim =
        names.size() > MOST_MARKERS_NAMED
            ? "They mark man to man."
            : Words.list(names) + (names.size() == 1 ? " follows his man." : " follow their men.");
    return new Finding(
        Topic.MARKING,
        claim,
        "%s copied at least %s of their nearest opponent's movement."
            .formatted(
                Words.outOf(close.size(), markers.size(), "player"),
                Words.percent(close.get(close.size() - 1).following().score())));
  }

  private Figure marking() {
    List<Bars.Bar> bars =
        markers.stream()
            .limit(MOST_MARKERS_DRAWN)
            .map(
                one ->
                    new Bars.Bar(
                        subject.squad().name(one.player()),
                        one.style().toString(),
                        one.following().score(),
                        Words.percent(one.following().score())))
            .toList();
    return new Figure(
        "marking",
        "Who follows his man",
        "How much of his nearest opponent's movement each player copies: 100% is pure man-marking, and 0% is moving only with the block.",
        Bars.shares(bars, Colour.TEAM, Width.HALF));
  }
}
