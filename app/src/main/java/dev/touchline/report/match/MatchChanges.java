package dev.touchline.report.match;

import dev.touchline.analysis.Once;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.spell.Change;
import dev.touchline.formation.spell.Setup;
import dev.touchline.formation.spell.ShapeSource;
import dev.touchline.match.Side;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.ShapeFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Headlines;
import dev.touchline.report.page.Headlines.Headline;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.space.chance.Attacks;
import dev.touchline.space.chance.Chances;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Each change of shape with its before and after: the first paper's figure 7. */
final class MatchChanges {
  private final MatchSubject match;
  private final List<Change> changes;
  private final Supplier<Attacks.Play> openPlay;

  MatchChanges(MatchSubject match) {
    this.match = match;
    changes =
        match.formations().changes().stream().sorted(Comparator.comparing(Change::at)).toList();
    openPlay =
        new Once<>(
            () ->
                Attacks.Play.open(
                    List.of(), match.actions(), match.shots(), match.sheet().pitch()));
  }

  List<Headline> headlines() {
    return changes.stream()
        .map(change -> new Headline(Headlines.Kind.CHANGE, claim(change), evidence(change)))
        .toList();
  }

  List<Section> sections() {
    return changes.stream().map(this::section).toList();
  }

  private String claim(Change change) {
    String what =
        change.from().equals(change.to())
            ? "moved their players within " + Words.aShape(change.to())
            : "went from " + Words.aShape(change.from()) + " to " + Words.aShape(change.to());
    return "%s %s%s %s."
        .formatted(match.name(change.side()), what, phaseOf(change.phase()), when(change));
  }

  private static String phaseOf(Phase phase) {
    return phase == Phase.BOTH ? "" : " " + Words.phase(phase);
  }

  private static String when(Change change) {
    String minute =
        (change.source() == ShapeSource.DECLARED ? "at " : "at about ") + change.at().minuteLabel();
    return switch (change.trigger()) {
      case HALF_TIME -> change.at().period() == 2 ? "at half-time" : "at the break in extra time";
      case CARD -> minute + ", after a red card";
      case SUBSTITUTION -> minute + ", with a substitution";
      case GOAL -> minute + ", after a goal";
      case NONE -> minute;
    };
  }

  private static String evidence(Change change) {
    if (change.source() == ShapeSource.DECLARED) {
      return ShapeFigures.sources(List.of(change.source()));
    }
    if (change.forced()) {
      return "The number of players changed at " + change.at().minuteLabel() + ".";
    }
    String earliest = change.earliest().minuteLabel();
    String latest = change.latest().minuteLabel();
    return "%s %s sure; %s."
        .formatted(
            Double.isNaN(change.shift())
                ? ShapeFigures.sources(List.of(change.source()))
                : "The roles moved by " + Words.metres(change.shift()) + " on average.",
            Words.chance(change.probability()),
            earliest.equals(latest) ? "at " + latest : "between " + earliest + " and " + latest);
  }

  private Section section(Change change) {
    List<Setup> setups = match.formations().setups(change.side());
    List<Setup> before =
        setups.stream().filter(setup -> setup.from().isBefore(change.at())).toList();
    String stem = Words.slug("change " + (changes.indexOf(change) + 1));
    List<Part> parts = new ArrayList<>();
    if (!before.isEmpty() && before.size() < setups.size()) {
      parts.addAll(row(stem, "Before", change.phase(), before.get(before.size() - 1)));
      parts.addAll(row(stem, "After", change.phase(), setups.get(before.size())));
    }
    String reading =
        match.sheet().hasEvents()
            ? " The maps show open play: passes into the final third and the box, and shots sized by the chance of scoring. They show what followed the change, not what it caused."
            : "";
    return new Section(
        change.at().minuteLabel() + " " + match.name(change.side()) + " change shape",
        claim(change) + reading,
        parts);
  }

  private List<Part> row(String stem, String when, Phase phase, Setup setup) {
    String name = stem + "-" + Words.slug(when);
    List<Part> row = new ArrayList<>();
    shape(name, when, phase, setup).ifPresent(row::add);
    if (match.sheet().hasEvents()) {
      row.add(attacks(name + "-conceded", when, setup.side().opponent(), setup));
      row.add(attacks(name + "-made", when, setup.side(), setup));
    }
    return row;
  }

  private Optional<Figure> shape(String name, String when, Phase phase, Setup setup) {
    Width width = match.sheet().hasEvents() ? Width.THIRD : Width.HALF;
    return setup
        .spell(phase)
        .map(
            spell ->
                new Figure(
                    name,
                    when + ": " + Words.shape(spell.formation()),
                    Words.minutes(setup.intervals())
                        + (phase == Phase.BOTH
                            ? ""
                            : ": " + Words.play(spell.pooled().seconds()) + phaseOf(phase))
                        + "."
                        + ShapeFigures.doubts(spell.pooled()),
                    ShapeFigures.named(spell.pooled(), phase, match.squad(setup.side()), width)));
  }

  private Figure attacks(String name, String when, Side side, Setup setup) {
    Attacks attacks = openPlay.get().by(side, setup.intervals());
    Chances chances = attacks.chances();
    return new Figure(
        name,
        when + ": chances " + (side == setup.side() ? "made" : "allowed"),
        "%s: %s, %s expected goals."
            .formatted(
                Words.play(setup.seconds()),
                Words.count(chances.shots(), "shot"),
                Words.decimal(chances.expectedGoals(), 1)),
        PassFigures.attacks(
            attacks.passes(),
            attacks.shots(),
            match.sheet().pitch(),
            Colour.of(side),
            Width.THIRD));
  }
}
