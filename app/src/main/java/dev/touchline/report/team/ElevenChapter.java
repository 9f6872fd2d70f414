package dev.touchline.report.team;

import static java.util.stream.Collectors.toSet;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.match.Line;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.Elevens;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Who is likely to start, and who would by the value of their teamwork. */
final class ElevenChapter implements Chapter {
  private static final int MOST_CHANCES_DRAWN = 18;
  private static final int FEWEST_MATCHES = 3;
  private static final double NEAR_CERTAIN = 0.8;

  /** Changes of starters a match, below which a side is settled and above which it is rotated. */
  private static final double SETTLED = 1.5;

  private static final double ROTATED = 3;

  private final TeamSubject subject;
  private final Prediction prediction;
  private final Optional<String> measuredFormation;

  ElevenChapter(TeamSubject subject, Optional<String> measuredFormation) {
    this.measuredFormation = measuredFormation;
    this.subject = subject;
    prediction = subject.study().lineups().predict(subject.team());
  }

  @Override
  public List<Finding> findings() {
    List<List<PlayerId>> sides = startingSides();
    if (sides.size() < FEWEST_MATCHES) {
      return List.of();
    }
    long changes = 0;
    for (int match = 1; match < sides.size(); match++) {
      List<PlayerId> before = sides.get(match - 1);
      changes += sides.get(match).stream().filter(player -> !before.contains(player)).count();
    }
    double rate = changes / (sides.size() - 1.0);
    long certain =
        prediction.chances().stream().filter(one -> one.probability() >= NEAR_CERTAIN).count();
    String evidence =
        "%s new starters a match over %s. %s at least %s likely to start next."
            .formatted(
                Words.decimal(rate, 1),
                Words.count(sides.size(), "match"),
                Words.count(certain, "player") + (certain == 1 ? " is" : " are"),
                Words.percent(NEAR_CERTAIN));
    return List.of(new Finding(Topic.SELECTION, selection(rate), evidence));
  }

  @Override
  public Section section() {
    List<Bars.Bar> chances =
        prediction.chances().stream()
            .limit(MOST_CHANCES_DRAWN)
            .map(
                one ->
                    new Bars.Bar(
                        one.player().name(),
                        one.likely() ? "" : "bench",
                        one.probability(),
                        Words.chance(one.probability())))
            .toList();
    List<Part> parts = new ArrayList<>();
    if (chances.size() > SideSearch.ELEVEN) {
      measuredFormation
          .flatMap(this::likelySideIn)
          .or(this::likelySideInLines)
          .ifPresent(parts::add);
      parts.add(
          new Figure(
              "chance-of-starting",
              "Chance of starting",
              "",
              Bars.shares(chances, Colour.TEAM, Width.HALF)));
    }
    return new Section(
        "Selection",
        "Who will start, going by all their team sheets so far, for a match a week after the last. Injuries are not in the data.",
        parts);
  }

  @Override
  public List<Part> detail() {
    return BestElevens.of(subject);
  }

  private Optional<Figure> likelySideIn(String formation) {
    Set<PlayerId> eleven =
        prediction.picks().stream().map(pick -> pick.player().id()).collect(toSet());
    try {
      List<Pick> picks =
          subject
              .study()
              .lineups()
              .selector(
                  Brief.of(subject.team(), Brief.DEFAULT_OBJECTIVE, formation, Set.of(), eleven))
              .best()
              .picks();
      return Optional.of(
          likelySide(picks, "In their usual " + formation + ", by where each has played."));
    } catch (RefusedException theyDoNotFitIt) {
      return Optional.empty();
    }
  }

  private Optional<Figure> likelySideInLines() {
    return Optional.of(prediction.picks())
        .filter(ElevenChapter::standsInLines)
        .map(picks -> likelySide(picks, "By their listed roles. The rows are not a formation."));
  }

  private Figure likelySide(List<Pick> picks, String caption) {
    return new Figure(
        "likely-side", "The likely eleven", caption, Elevens.plain(picks, subject.squad()));
  }

  /** Where the files give no positions, everybody would be drawn in one row. */
  private static boolean standsInLines(List<Pick> picks) {
    return picks.stream().map(pick -> pick.place().x()).distinct().count() >= Line.values().length;
  }

  private static String selection(double changes) {
    if (changes < SETTLED) {
      return "They keep a settled side.";
    }
    return changes > ROTATED
        ? "They rotate heavily."
        : "They change about " + Words.whole(changes) + " starters a match.";
  }

  private List<List<PlayerId>> startingSides() {
    return subject.matches().stream()
        .flatMap(match -> match.sideOf(subject.team()).map(match::team).stream())
        .map(sheet -> sheet.starters().stream().map(Player::id).toList())
        .filter(starters -> !starters.isEmpty())
        .toList();
  }
}
