package dev.touchline.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.button;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.h3;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.li;
import static j2html.TagCreator.output;
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.PlayerDot;
import dev.touchline.drawing.Width;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.window.Observation;
import dev.touchline.history.Season;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.tracking.TrackedPeriod;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A window's shape beside a replay of its possessions, or a replay of a whole period. */
final class ReplayPage {

  /** Frames further apart than this, in seconds, move in jumps that need explaining. */
  private static final double SMOOTH_STEP = 0.5;

  private final Edition edition;
  private final MatchSheet match;
  private final Study study;
  private final String speed;

  private ReplayPage(Edition edition, Address address) {
    this.edition = edition;
    match = edition.match(address);
    study = edition.whole(Season.of(match));
    speed = address.find("speed").orElse("1");
  }

  static Page of(Edition edition, Address address) {
    ReplayPage page = new ReplayPage(edition, address);
    return address
        .find("window")
        .map(id -> page.ofWindow(id, address))
        .orElseGet(() -> page.ofPeriod(address));
  }

  private Page ofPeriod(Address address) {
    Replay replay = Replay.of(edition, address);
    String subtitle = "Period " + replay.period().number();
    return page(
        subtitle,
        replay,
        replay.stretches(),
        new Controls(Width.THIRD, div(h3("Jump to"), moments(replay))));
  }

  private Page ofWindow(String id, Address address) {
    ReadWindow window =
        study.formations().timeline(List.of(match)).stream()
            .filter(one -> one.observation().id().equals(id))
            .findFirst()
            .orElseThrow(
                () -> new RefusedException(match.title() + " has no window '" + id + "'."));
    Observation seen = window.observation();
    Address start =
        address
            .with("period", Integer.toString(seen.interval().period()))
            .with("t", address.find("t").orElse(Double.toString(seen.interval().start())));
    String subtitle =
        "%s %s, %s"
            .formatted(
                match.team(seen.side()).name(),
                Words.phase(seen.phase()),
                Words.minutes(seen.possessions()));
    return page(subtitle, Replay.of(edition, start), seen.possessions(), shape(window));
  }

  private Page page(String subtitle, Replay replay, List<Interval> pieces, Part beside) {
    List<Figure> timelines =
        edition
            .report(match)
            .parts(Figure.class)
            .filter(figure -> figure.name().startsWith("timeline-"))
            .toList();
    return new Page(
        "Replay",
        match.title(),
        subtitle,
        Sources.of(study, List.of(match)),
        List.of(new Page.Neighbour("Match report", match.id())),
        List.of(
            Section.opening(
                new Figure("frame", Replay.TITLE, "", replay.drawing()),
                beside,
                playback(replay, pieces)),
            Section.of("", "", timelines)));
  }

  private Figure shape(ReadWindow window) {
    Observation seen = window.observation();
    Colour colour = ShapeFigures.colourOf(seen.phase());
    SquadLabels squad = new SquadLabels(seen.team(), List.of(match));
    PitchDrawing pitch = PitchDrawing.forShape(seen.centre().x(), Width.THIRD).attackArrow();
    List<PlayerDot> dots = new ArrayList<>();
    for (int index = 0; index < seen.players().size(); index++) {
      pitch.ellipse(seen.shape().spot(index), colour);
      dots.add(squad.dot(seen.players().get(index), seen.shape().spot(index).mean()));
    }
    return new Figure(
        "window",
        "This window: " + Words.shape(window.reading().formation()),
        "Measured over the %s that the replay shows, attacking up the page. One window's name is a rough guide; the bars below pool many."
            .formatted(Words.count(seen.possessions().size(), "possession")),
        pitch.players(dots, colour).finish());
  }

  /** The script plays the pieces one after another, and the slider spans them all. */
  private Controls playback(Replay replay, List<Interval> pieces) {
    Map<String, String> speeds = new LinkedHashMap<>();
    Stream.of("0.5", "1", "2", "4").forEach(factor -> speeds.put(factor, factor + "×"));
    int period = replay.period().number();
    DomContent controls =
        div(
                button("Play").withName("play"),
                input()
                    .withType("range")
                    .withName("scrub")
                    .withStep("0.2")
                    .attr("aria-label", "Time"),
                output().attr("aria-live", "off"),
                span().withId("skipped"),
                div().withId("gaps"),
                Controls.menu("Speed", "speed", speeds, speed),
                label(
                    input()
                        .withType("checkbox")
                        .withName("control")
                        .condAttr(replay.control(), "checked", ""),
                    text("Pitch control")))
            .withId("player")
            .withClass("controls")
            .withData("period", Integer.toString(period))
            .withData("kick-off", Integer.toString(60 * Period.clockMinutesAtStart(period)))
            .withData("seconds", Double.toString(replay.seconds()))
            .withData(
                "pieces",
                pieces.stream()
                    .map(piece -> List.of(piece.start(), piece.end()))
                    .toList()
                    .toString());
    double step = replay.period().clock().usualStep();
    String sparse =
        "The frames are about %s s apart, so players jump, and pitch control takes them to be standing still."
            .formatted(Words.decimal(step, 1));
    return new Controls(
        Width.TWO_THIRDS,
        div(controls).condWith(step > SMOOTH_STEP, p(sparse).withClass("caption")));
  }

  /** Links to each kick-off, goal and change of shape that has tracking. */
  private DomContent moments(Replay replay) {
    record Jump(Moment at, String words) {}
    List<Jump> jumps = new ArrayList<>();
    for (TrackedPeriod period : replay.tracking().periods()) {
      jumps.add(
          new Jump(
              new Moment(period.number(), period.clock().seconds(0)), "Period " + period.number()));
    }
    for (Side side : Side.values()) {
      String team = match.team(side).name();
      match.incidents().stream()
          .filter(incident -> incident.isGoalFor(side))
          .forEach(goal -> jumps.add(new Jump(goal.at(), team + " score")));
      for (Change change : study.formations().summary(match).changes(side)) {
        jumps.add(
            new Jump(
                change.at(),
                team
                    + (change.from().equals(change.to()) ? " move players within " : " change to ")
                    + Words.aShape(change.to())));
      }
    }
    jumps.removeIf(jump -> replay.tracking().period(jump.at.period()).isEmpty());
    jumps.sort(Comparator.comparing(Jump::at));
    return ul(each(
            jumps,
            jump ->
                li(
                    span(jump.at.minuteLabel()),
                    a(jump.words).withHref(Address.replay(match.id(), jump.at).toString()))))
        .withClass("jumps");
  }
}
