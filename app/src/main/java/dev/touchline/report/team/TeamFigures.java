package dev.touchline.report.team;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Surface;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.finding.Profile;
import dev.touchline.finding.measure.Area;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.table.Table;
import dev.touchline.value.Shot;
import java.util.List;
import java.util.Optional;

/** A team's profile as tables and pictures. Every figure is written as the profile writes it. */
final class TeamFigures {

  private static final int MOST_IN_HEAT_MAP = 1500;
  private static final int MOST_MATCHES_OF_SHOTS = 10;
  private static final double BLUR_METRES = 6;

  private final TeamSubject subject;
  private final Profile profile;
  private final List<SideEvents> events;

  TeamFigures(TeamSubject subject, Profile profile) {
    this.subject = subject;
    this.profile = profile;
    events = subject.study().profiles().events(subject.matches(), subject.team());
  }

  List<SideEvents> events() {
    return events;
  }

  Optional<Profile.Entry> entry(String measure) {
    return profile.find(subject.team(), Measures.named(measure));
  }

  Listing table(Area area) {
    List<Profile.Entry> entries =
        profile.of(subject.team()).stream()
            .filter(entry -> entry.measure().area() == area)
            .toList();
    Table table =
        Table.of(entries)
            .column("Measure", entry -> entry.measure().label())
            .column("Value", Profile.Entry::shownValue)
            .column("Norm", Profile.Entry::shownNorm)
            .column(
                "Rank", entry -> entry.shownRank().replace("joint ", "=").replace(' ', '\u00a0'))
            .build();
    return new Listing(Words.slug("profile " + area), area.heading(), "", Width.HALF, table);
  }

  /** Every shot for or against, over the shares of final-third passes in each channel. */
  Optional<Figure> shots(boolean own) {
    if (events.isEmpty()) {
      return Optional.empty();
    }
    Colour colour = own ? Colour.TEAM : Colour.OPPONENT;
    Pitch ground = Pitch.STANDARD;
    PitchDrawing pitch =
        PitchDrawing.between(ground.length() / 12, ground.length() / 2, ground, Width.HALF);
    List<String> fromTheRight =
        own
            ? List.of("attacks_right", "attacks_centre", "attacks_left")
            : List.of("attacked_left", "attacked_centre", "attacked_right");
    for (int lane = 0; lane < fromTheRight.size(); lane++) {
      double edge = ground.width() * (lane / 3.0 - 0.5);
      entry(fromTheRight.get(lane))
          .ifPresent(
              entry ->
                  pitch.zone(
                      new Point(ground.length() / 12, edge),
                      new Point(ground.length() / 6, edge + ground.width() / 3),
                      colour,
                      entry.value() / 100,
                      entry.shownValue() + " (norm " + entry.shownNorm() + ")"));
    }
    List<SideEvents> latest =
        events.subList(Math.max(0, events.size() - MOST_MATCHES_OF_SHOTS), events.size());
    PassFigures.drawShots(
        pitch,
        latest.stream()
            .map(side -> own ? side : side.opponents())
            .flatMap(
                side ->
                    side.shots().stream()
                        .map(
                            shot ->
                                new Shot(
                                    PassFigures.standardised(shot, side.pitch()),
                                    side.expectedGoals(shot))))
            .toList(),
        colour);
    String caption =
        "The last %s, without penalties; each is sized by its chance of scoring. Below, the share of %s final-third passes in each channel.%s"
            .formatted(
                Words.count(latest.size(), "match"),
                own ? "their" : "opponents'",
                own ? "" : " Opponents attack up the page, so this team's right is on the left.");
    return Optional.of(
        new Figure(
            own ? "shots-for" : "shots-against",
            own ? "Their shots" : "The shots that they allow",
            caption,
            pitch.finish()));
  }

  /** Where they challenge for the ball. */
  Optional<Figure> challenges() {
    return entry("defensive_height")
        .map(
            entry -> {
              List<Point> places =
                  events.stream()
                      .flatMap(
                          side ->
                              side.challenges().stream()
                                  .map(one -> side.pitch().standardised(one.x(), one.y())))
                      .toList();
              PitchDrawing pitch = PitchDrawing.across(Pitch.STANDARD, Width.HALF).attackArrow();
              heat(pitch, places, Colour.WITHOUT_BALL);
              line(pitch, entry.norm(), Colour.MUTED, "Norm " + entry.shownNorm());
              line(
                  pitch,
                  entry.value(),
                  Colour.TEAM,
                  "Their mean, " + entry.shownValue() + " from goal");
              return new Figure(
                  "challenges",
                  "Where they go for the ball",
                  "Tackles, interceptions and fouls. They defend the goal on the left.",
                  pitch.finish());
            });
  }

  /** Shades where the latest of some places lie thickest. */
  static void heat(PitchDrawing pitch, List<Point> places, Colour colour) {
    List<Point> latest =
        places.stream()
            .skip(Math.max(0, places.size() - MOST_IN_HEAT_MAP))
            .filter(at -> !Double.isNaN(at.x()))
            .toList();
    pitch.shade(Surface.density(Pitch.STANDARD, latest, BLUR_METRES), colour, 0.2, 0.4, 0.6, 0.8);
  }

  private static void line(PitchDrawing pitch, double height, Colour colour, String key) {
    double x = height - Pitch.STANDARD.length() / 2;
    double edge = Pitch.STANDARD.width() / 2;
    pitch.link(new Point(x, -edge), new Point(x, edge), colour, 0.3).key(Symbol.TICK, colour, key);
  }
}
