package dev.touchline.report.team;

import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.squad.Absentee;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.report.common.Elevens;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import java.util.List;
import java.util.stream.Stream;

/** Who is likely to start, who is out, and who should start. */
final class ElevenChapter implements Chapter {
  private static final int MOST_CHANCES_DRAWN = 18;
  private static final int FEWEST_MATCHES = 3;

  private final TeamSubject subject;
  private final Prediction prediction;

  private final SquadLabels squad;

  /** The team's side must be {@linkplain LineupAnalysis#canPredict predictable}. */
  ElevenChapter(TeamSubject subject) {
    this.subject = subject;
    squad = subject.squad();
    prediction = subject.study().lineups().predict(subject.team());
  }

  @Override
  public List<Terms.Term> summary() {
    return Stream.of(
            new Terms.Term("Suspended", absentees(Absentee.Cause.SUSPENDED)),
            new Terms.Term("Absent", absentees(Absentee.Cause.ABSENT)),
            new Terms.Term("Selection", rotation()))
        .filter(term -> !term.meaning().isEmpty())
        .toList();
  }

  /** In the team's own shape, for the first page. */
  Figure likelyEleven() {
    return Elevens.likely(
        "likely-side", "The likely eleven", subject.study(), subject.team(), squad, Colour.TEAM);
  }

  @Override
  public Section section() {
    List<Bars.Bar> chances =
        prediction.chances().stream()
            .limit(MOST_CHANCES_DRAWN)
            .map(
                one ->
                    new Bars.Bar(
                            squad.name(one.player().id()),
                            one.likely() ? "" : "bench",
                            one.probability(),
                            Words.chance(one.probability()))
                        .about(one.player().id()))
            .toList();
    int starters = Math.min(chances.size(), SideSearch.ELEVEN);
    List<Figure> figures =
        List.of(
            new Figure(
                "chance-of-starting",
                "Chance of starting",
                "",
                Bars.shares(chances.subList(0, starters), Colour.TEAM, Width.HALF)),
            new Figure(
                "next-in-line",
                "Next in line",
                "",
                Bars.shares(chances.subList(starters, chances.size()), Colour.TEAM, Width.HALF)));
    return Section.of(
        "Selection",
        "Who will start a week after the last match, going by their team sheets. An injury is known only if you have entered it.",
        chances.size() > SideSearch.ELEVEN ? figures : List.of());
  }

  @Override
  public List<Part> detail() {
    return BestElevens.of(subject);
  }

  private String absentees(Absentee.Cause cause) {
    List<String> players =
        subject.study().lineups().absentees(subject.team()).stream()
            .filter(out -> out.cause() == cause)
            .map(out -> squad.name(out.player().id()) + " (" + out.detail() + ")")
            .toList();
    return players.isEmpty() ? "" : Words.list(players) + ".";
  }

  private String rotation() {
    List<List<PlayerId>> sides =
        subject.matches().stream()
            .filter(match -> match.kickOff() != null)
            .flatMap(match -> match.sideOf(subject.team()).map(match::team).stream())
            .map(sheet -> sheet.starters().stream().map(Player::id).toList())
            .filter(starters -> !starters.isEmpty())
            .toList();
    if (sides.size() < FEWEST_MATCHES) {
      return "";
    }
    long changes = 0;
    for (int match = 1; match < sides.size(); match++) {
      List<PlayerId> before = sides.get(match - 1);
      changes += sides.get(match).stream().filter(player -> !before.contains(player)).count();
    }
    return "They change %s starters a match."
        .formatted(Words.decimal(changes / (sides.size() - 1.0), 1));
  }
}
