package dev.touchline.report.team;

import java.util.EnumSet;
import java.util.Set;
import dev.touchline.finding.measure.Theme;
import dev.touchline.analysis.Names;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Strip;
import dev.touchline.drawing.Surface;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action;
import dev.touchline.finding.Finding;
import dev.touchline.finding.Performance;
import dev.touchline.finding.Profile;
import dev.touchline.finding.measure.Area;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.table.Table;
import dev.touchline.value.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A team's profile as tables and pictures. Every figure is written as the profile writes it. */
final class TeamFigures {
  /** More marks than this hide one another, so only the latest are drawn. */
  private static final int MOST_MARKS = 80;

  /** Actions a match beyond which they are shown as a heat map. */
  private static final int CROWD = 60;

  private static final int MOST_IN_HEAT_MAP = 1500;
  private static final int MOST_MATCHES_OF_SHOTS = 10;
  private static final double BLUR_METRES = 6;

  /** These are about where the ball was won, and not what was then done with it. */
 private static final Set<Theme> PLACES_ONLY = EnumSet.of(Theme.LINE_HEIGHT, Theme.PRESSING, Theme.COUNTER_PRESSING, Theme.LOSING_THE_BALL);

private static final Point NOWHERE = new Point(Double.NaN, Double.NaN);

  private final TeamSubject subject;
  private final Profile profile;
  private final List<Performance> performances;
  private final List<SideEvents> events;

  TeamFigures(TeamSubject subject, Profile profile) {
    this.subject = subject;
    this.profile = profile;
    performances = subject.study().profiles().performances(subject.matches(), subject.team());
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

  /** A finding's row: its words, its place among the teams, and the actions that it counts. */
  List<Part> evidence(Finding finding) {
    Optional<Figure> map = map(finding);
    Width width = map.isPresent() ? Width.THIRD : Width.HALF;
    Figure strip = new Figure(Words.slug("finding " + finding.measure().name()), finding.measure().label(), "", strip(finding.evidence(), width));
    return Stream.<Part>concat(Stream.of(new FindingText(finding, width), strip), map.stream()).toList();
  }

  private Drawing strip(Profile.Entry entry, Width width) {
    Measure measure = entry.measure();
    Names names = subject.study().names();
    return Strip.draw(
        new Strip.Mark(entry.value(), entry.shownValue() + ", " + entry.shownRank()),
        new Strip.Mark(entry.norm(), "Norm " + entry.shownNorm()),
        profile.of(measure).stream()
            .filter(other -> !other.team().equals(entry.team()))
            .map(
                other ->
                    new Strip.Mark(
                        other.value(), names.of(other.team()) + ": " + other.shownValue()))
            .toList(),
        performances.stream()
            .filter(one -> !Double.isNaN(one.value(measure)))
            .map(
                one ->
                    new Strip.Mark(
                        one.value(measure),
                        one.match().title() + ": " + measure.unit().format(one.value(measure))))
            .toList(),
        Colour.TEAM,
        width);
  }

  /** An action as the team sees it, attacking to the right on a standard pitch. */
  private record Placed(Point from, Point to, boolean own) {}

  private Optional<Figure> map(Finding finding) {
    List<Placed> all = new ArrayList<>();
    for (SideEvents side : events) {
      for (Action action :
          Measures.count(finding.measure(), side).showing(finding.evidence().isAbove())) {
        boolean own = action.side() == side.side();
        double turn = own ? 1 : -1;
        boolean travels = !PLACES_ONLY.contains(finding.measure().theme()) && (action.type() == Action.Type.PASS || action.type() == Action.Type.CARRY);
        all.add(
            new Placed(
                side.pitch().standardised(turn * action.x(), turn * action.y()),
                travels
                    ? side.pitch().standardised(turn * action.endX(), turn * action.endY())
                    : NOWHERE,
                own));
      }
    }
    all.removeIf(one -> Double.isNaN(one.from.x()) && Double.isNaN(one.to.x()));
    if (all.isEmpty()) {
      return Optional.empty();
    }
    Colour colour = all.get(0).own ? Colour.TEAM : Colour.OPPONENT;
    PitchDrawing pitch = PitchDrawing.across(Pitch.STANDARD, Width.THIRD).attackArrow();
    boolean crowded = all.size() > CROWD * events.size();
    List<Placed> latest =
        all.subList(
            Math.max(0, all.size() - (crowded ? MOST_IN_HEAT_MAP : MOST_MARKS)), all.size());
    if (crowded) {
      pitch.shade(
          Surface.density(
              Pitch.STANDARD,
              latest.stream().map(Placed::from).filter(at -> !Double.isNaN(at.x())).toList(),
              BLUR_METRES),
          colour,
          0.2,
          0.4,
          0.6,
          0.8);
    } else {
      latest.forEach(one -> draw(pitch, one, colour));
    }
    String whose = all.get(0).own ? "Their actions" : "Opponents' actions";
    String which =
        crowded
            ? "where most were"
            : latest.size() < all.size() ? "the latest " + latest.size() : "all " + all.size();
    return Optional.of(
        new Figure(
            Words.slug("map " + finding.measure().name()),
            whose + ": " + which, "",
            pitch.finish()));
  }

  private static void draw(PitchDrawing pitch, Placed action, Colour colour) {
    if (Double.isNaN(action.from.x() + action.to.x())) {
      pitch.mark(
          Double.isNaN(action.from.x()) ? action.to : action.from,
          Symbol.DOT,
          2.2,
          colour.tint(0.75));
    } else {
      pitch.arrow(action.from, action.to, colour, 0);
    }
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
                side -> side.shots().stream().map(shot -> new Shot(shot, side.expectedGoals(shot))))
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
                      .filter(at -> !Double.isNaN(at.x()))
                      .toList();
              PitchDrawing pitch =
                  PitchDrawing.across(Pitch.STANDARD, Width.HALF)
                      .attackArrow()
                      .shade(
                          Surface.density(
                              Pitch.STANDARD,
                              places.subList(
                                  Math.max(0, places.size() - MOST_IN_HEAT_MAP), places.size()),
                              BLUR_METRES),
                          Colour.WITHOUT_BALL,
                          0.2,
                          0.4,
                          0.6,
                          0.8);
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

  private static void line(PitchDrawing pitch, double height, Colour colour, String key) {
    double x = height - Pitch.STANDARD.length() / 2;
    double edge = Pitch.STANDARD.width() / 2;
    pitch.link(new Point(x, -edge), new Point(x, edge), colour, 0.3).key(Symbol.TICK, colour, key);
  }
}
