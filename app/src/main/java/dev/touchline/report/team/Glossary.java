package dev.touchline.report.team;

import dev.touchline.match.MatchSheet;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import dev.touchline.report.page.Terms.Term;
import java.util.ArrayList;
import java.util.List;

/** The words that a report uses in a narrow sense. */
final class Glossary {
  private static final List<Term> OF_TRACKING =
      List.of(
          new Term(
              "Shape",
              "Where the outfield players stand relative to one another, named from the back. It is measured from tracking, not taken from the team sheet."),
          new Term(
              "High, mid and low block",
              "Defending with the ball in the opponents' third, the middle third and the team's own third."),
          new Term(
              "Control",
              "The chance that a team would get to a ball played to a place first, given where everyone is and how they are running."),
          new Term(
              "Under pressure",
              "A defender could reach the player on the ball in little more than a second."));

  private static final List<Term> OF_EVENTS =
      List.of(
          new Term(
              "Expected goals (xG)",
              "How many goals such shots bring on average, from where and how each was taken, at this competition's level."),
          new Term(
              "PPDA",
              "The passes that opponents make for each challenge, outside the two fifths of the pitch nearest the team's own goal. A low figure is a hard press."),
          new Term("Challenge", "A tackle, an interception or a foul."),
          new Term(
              "Counter-attack",
              "A ball won in a team's own half that reaches the box, or a shot, within 15 seconds."),
          new Term(
              "Second phase",
              "Play after the first contact at a set piece, until 15 seconds have passed or play restarts."),
          new Term("Chain", "Three players who pass the ball along in that order."));

  private Glossary() {}

  static Section section(List<MatchSheet> matches) {
    List<Term> terms = new ArrayList<>();
    if (matches.stream().anyMatch(MatchSheet::hasTracking)) {
      terms.addAll(OF_TRACKING);
    }
    if (matches.stream().anyMatch(MatchSheet::hasEvents)) {
      terms.addAll(OF_EVENTS);
    }
    return Section.of("Glossary", "", Terms.inColumns(terms));
  }
}
