package dev.touchline.report.team;

import dev.touchline.analysis.Names;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Drawing;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Strip;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action;
import dev.touchline.finding.Finding;
import dev.touchline.finding.Performance;
import dev.touchline.finding.Profile;
import dev.touchline.finding.measure.Count;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.finding.measure.Theme;
import dev.touchline.finding.measure.Unit;
import dev.touchline.match.Pitch;
import dev.touchline.match.Point;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The evidence for a team's findings, in pictures. */
final class FindingFigures {
  /** More marks than this hide one another, so only the latest are drawn. */
  private static final int MOST_MARKS = 80;

  /** Actions a match beyond which they are shown as a heat map. */
  private static final int CROWD = 60;

  /** A share whose norm is below this is of something rare. */
  private static final double RARE_PERCENT = 30;

  /** These are about where the ball was won, and not what was then done with it. */
  private static final Set<Theme> PLACES_ONLY =
      EnumSet.of(Theme.LINE_HEIGHT, Theme.PRESSING, Theme.COUNTER_PRESSING, Theme.LOSING_THE_BALL);

  private static final Point NOWHERE = new Point(Double.NaN, Double.NaN);

  private final TeamSubject subject;
  private final Profile profile;
  private final List<Performance> performances;
  private final List<SideEvents> events;

  FindingFigures(TeamSubject subject, Profile profile, List<SideEvents> events) {
    this.subject = subject;
    this.profile = profile;
    this.events = events;
    performances = subject.study().profiles().performances(subject.matches(), subject.team());
  }

  /** A finding's row: its words, its place among the teams, and the actions that it counts. */
  List<Part> evidence(Finding finding) {
    Optional<Figure> map = map(finding);
    Width width = map.isPresent() ? Width.THIRD : Width.HALF;
    Figure strip =
        new Figure(
            Words.slug("finding " + finding.measure().name()),
            finding.measure().label(),
            "",
            strip(finding.evidence(), width));
    return Stream.<Part>concat(Stream.of(new FindingText(finding, width), strip), map.stream())
        .toList();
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
      for (Action action : drawn(finding, Measures.count(finding.measure(), side))) {
        boolean own = action.side() == side.side();
        double turn = own ? 1 : -1;
        boolean travels =
            !PLACES_ONLY.contains(finding.measure().theme())
                && (action.type() == Action.Type.PASS || action.type() == Action.Type.CARRY);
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
    List<Placed> latest = all.subList(Math.max(0, all.size() - MOST_MARKS), all.size());
    if (crowded) {
      TeamFigures.heat(pitch, all.stream().map(Placed::from).toList(), colour);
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
            whose + ": " + which,
            "",
            pitch.finish()));
  }

  /** "Few crosses" is better shown by those few than by every other pass. */
  private static List<Action> drawn(Finding finding, Count count) {
    boolean fewAreTheStory =
        finding.measure().unit() == Unit.PERCENT && finding.evidence().norm() < RARE_PERCENT;
    return fewAreTheStory ? count.raising() : count.showing(finding.evidence().isAbove());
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
}
