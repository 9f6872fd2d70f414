package dev.touchline.report.team;

import dev.touchline.drawing.Colour;
import dev.touchline.drawing.PitchDrawing;
import dev.touchline.drawing.Symbol;
import dev.touchline.drawing.Width;
import dev.touchline.event.Action.Restart;
import dev.touchline.event.Qualifiers;
import dev.touchline.finding.SetPieceTotals;
import dev.touchline.finding.SetPieceTotals.Group;
import dev.touchline.finding.TakenSetPiece;
import dev.touchline.match.Pitch;
import dev.touchline.match.PlayerId;
import dev.touchline.pitch.Third;
import dev.touchline.possession.SetPiece;
import dev.touchline.report.common.SetPieceFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Terms;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A team's set pieces, for and against: where they go, who takes them and who meets them. */
final class SetPieceParts {
  private static final int MOST_TAKERS = 3;
  private static final int MOST_TARGETS = 6;

  private final TeamSubject subject;
  private final SetPieceTotals taken;
  private final SetPieceTotals faced;

  SetPieceParts(TeamSubject subject) {
    this.subject = subject;
    SetPieceTotals all = new SetPieceTotals(subject.study().setPieces().in(subject.matches()));
    taken = all.where(one -> one.team().equals(subject.team()));
    faced = all.where(one -> one.opponent().equals(subject.team()));
  }

  List<Part> parts() {
    if (taken.count() == 0) {
      return List.of();
    }
    SetPieceTotals corners = taken.of(Restart.CORNER);
    return List.of(
        corners(
            "corners-left",
            "Their corners from the left",
            corners.where(one -> one.from().y() > 0),
            Colour.TEAM),
        corners(
            "corners-right",
            "Their corners from the right",
            corners.where(one -> one.from().y() < 0),
            Colour.TEAM),
        corners(
            "corners-against", "Corners against them", faced.of(Restart.CORNER), Colour.OPPONENT),
        others("free-kicks", "Their free kicks and long throws", taken, Colour.TEAM),
        goalKicks(),
        others("free-kicks-against", "Free kicks and long throws against", faced, Colour.OPPONENT),
        takers(),
        targets(),
        byKind());
  }

  /** For page one: who takes their corners and penalties. */
  Optional<Terms.Term> summary() {
    List<String> duties =
        Stream.of(Restart.CORNER, Restart.PENALTY)
            .flatMap(
                kind ->
                    leaders(taken.of(kind))
                        .map(names -> plural(kind) + ": " + names + ".")
                        .stream())
            .toList();
    return duties.isEmpty()
        ? Optional.empty()
        : Optional.of(new Terms.Term("Takers", String.join(" ", duties)));
  }

  private Optional<String> leaders(SetPieceTotals some) {
    List<Group<PlayerId>> takers = some.by(TakenSetPiece::taker);
    int least = takers.isEmpty() ? 0 : takers.get(Math.min(1, takers.size() - 1)).totals().count();
    List<String> names =
        takers.stream()
            .takeWhile(group -> group.totals().count() >= least)
            .limit(MOST_TAKERS)
            .map(
                group ->
                    subject.squad().shortName(group.key()) + " (" + group.totals().count() + ")")
            .toList();
    return names.isEmpty()
        ? Optional.empty()
        : Optional.of(String.join(", ", names) + ", of " + some.count() + " in all");
  }

  private static Figure corners(String name, String title, SetPieceTotals corners, Colour colour) {
    String zones =
        corners
            .where(one -> one.target() != SetPiece.Target.UNKNOWN)
            .by(TakenSetPiece::target)
            .stream()
            .map(group -> Words.of(group.key()) + " " + group.totals().count())
            .collect(Collectors.joining(", "))
            .toLowerCase(Locale.ROOT);
    String caption =
        SetPieceFigures.totals(corners, "corner")
            + (zones.isEmpty() ? "" : " " + Words.capitalised(zones) + ".")
            + drawn(corners);
    return new Figure(
        name, title, caption, SetPieceFigures.deliveries(corners, colour, Width.THIRD));
  }

  private static Figure others(String name, String title, SetPieceTotals all, Colour colour) {
    SetPieceTotals attacks =
        all.where(
            one ->
                one.attacking()
                    && (one.kind() == Restart.FREE_KICK || one.kind() == Restart.THROW_IN));
    return new Figure(
        name,
        title,
        SetPieceFigures.totals(attacks, "attack") + drawn(attacks),
        SetPieceFigures.deliveries(attacks, colour, Width.THIRD));
  }

  private static String drawn(SetPieceTotals all) {
    return all.count() > SetPieceFigures.MOST_DRAWN
        ? " The latest " + SetPieceFigures.MOST_DRAWN + " are drawn."
        : "";
  }

  private Figure goalKicks() {
    SetPieceTotals kicks = taken.of(Restart.GOAL_KICK).where(one -> !Double.isNaN(one.to().x()));
    PitchDrawing pitch = PitchDrawing.across(Pitch.STANDARD, Width.THIRD).attackArrow();
    pitch.scatter(
        kicks.where(one -> one.receiver() == null).all().stream().map(TakenSetPiece::to).toList(),
        Colour.OPPONENT);
    pitch.scatter(
        kicks.where(one -> one.receiver() != null).all().stream().map(TakenSetPiece::to).toList(),
        Colour.TEAM);
    pitch
        .key(Symbol.DOT, Colour.TEAM.tint(0.5), "First contact won")
        .key(Symbol.DOT, Colour.OPPONENT.tint(0.5), "Not won");
    String target =
        kicks
            .where(one -> Third.of(one.to().x(), Pitch.STANDARD) != Third.DEFENSIVE)
            .by(TakenSetPiece::receiver)
            .stream()
            .limit(2)
            .map(group -> subject.squad().shortName(group.key()) + " " + group.totals().count())
            .collect(Collectors.joining(", "));
    return new Figure(
        "goal-kicks",
        "Where their goal kicks land",
        Words.count(kicks.count(), "goal kick")
            + "."
            + (target.isEmpty() ? "" : " Long ones won: " + target + "."),
        pitch.finish());
  }

  private Listing takers() {
    record Duty(Restart kind, PlayerId taker, SetPieceTotals totals) {}
    List<Duty> duties = new ArrayList<>();
    for (Restart kind : SetPiece.KINDS) {
      taken.of(kind).where(TakenSetPiece::attacking).by(TakenSetPiece::taker).stream()
          .limit(kind == Restart.THROW_IN ? 1 : MOST_TAKERS)
          .forEach(group -> duties.add(new Duty(kind, group.key(), group.totals())));
    }
    Table table =
        Table.of(duties)
            .column("Taker", duty -> subject.squad().shortName(duty.taker))
            .column(
                "Kind", duty -> duty.kind == Restart.THROW_IN ? "Long throws" : plural(duty.kind))
            .column(
                "Foot",
                duty ->
                    duty.totals.by(TakenSetPiece::foot).stream()
                        .findFirst()
                        .map(foot -> Words.of(foot.key()))
                        .orElse(""))
            .column("Taken", duty -> duty.totals.count())
            .column("Swung in", duty -> swung(duty.totals, Qualifiers.Swing.INSWINGING))
            .column("Swung out", duty -> swung(duty.totals, Qualifiers.Swing.OUTSWINGING))
            .column("Shots", duty -> duty.totals.shots())
            .column("Goals", duty -> duty.totals.goals())
            .build();
    return new Listing(
            "takers",
            "Who takes them",
            "Where the vendor records no foot or swing, it follows from the taker's preferred foot.",
            Width.TWO_THIRDS,
            table)
        .linking("Taker", duties.stream().map(Duty::taker).toList());
  }

  private static @Nullable Integer swung(SetPieceTotals some, Qualifiers.Swing swing) {
    return some.by(TakenSetPiece::swing).isEmpty()
        ? null
        : some.where(one -> one.swing() == swing).count();
  }

  private Listing targets() {
    List<Group<PlayerId>> targets =
        taken.where(one -> one.attacking() && one.isIntoBox()).by(TakenSetPiece::receiver).stream()
            .limit(MOST_TARGETS)
            .toList();
    Table table =
        Table.of(targets)
            .column("Target", group -> subject.squad().shortName(group.key()))
            .column("First contacts", group -> group.totals().count())
            .column("Shots followed", group -> group.totals().shots())
            .build();
    return new Listing("targets", "Who meets them in the box", "", Width.THIRD, table)
        .linking("Target", targets.stream().map(Group::key).toList());
  }

  private Listing byKind() {
    record Line(String name, SetPieceTotals totals) {}
    List<Line> lines = new ArrayList<>();
    for (Restart kind :
        List.of(Restart.CORNER, Restart.FREE_KICK, Restart.THROW_IN, Restart.PENALTY)) {
      lines.add(new Line(plural(kind) + " for", taken.of(kind)));
      lines.add(new Line(plural(kind) + " against", faced.of(kind)));
    }
    Table table =
        Table.of(lines)
            .column("Kind", Line::name)
            .column("Taken", line -> line.totals.count())
            .column("Into the box", line -> line.totals.where(TakenSetPiece::isIntoBox).count())
            .column("First contacts won", line -> line.totals.firstContacts())
            .column("Shots", line -> line.totals.shots())
            .column("In the second phase", line -> line.totals.secondPhaseShots())
            .number("Expected goals", 1, line -> line.totals.xg())
            .column("Goals", line -> line.totals.goals())
            .build();
    return new Listing(
        "set-piece-totals",
        "What they brought",
        "Within 15 s of the kick or throw, and before any other restart.",
        Width.FULL,
        table);
  }

  private static String plural(Restart kind) {
    return kind == Restart.THROW_IN ? "Throw-ins" : (Words.of(kind) + "s").replace("ys", "ies");
  }
}
