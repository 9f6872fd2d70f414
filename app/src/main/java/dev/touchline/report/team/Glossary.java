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
              "Move",
              "One team's unbroken spell on the ball. It ends in a goal, a shot on or off target, or the loss of the ball."),
          new Term("Chain", "Three players who pass the ball along in that order within one move."),
          new Term(
              "Expected goals",
              "How many goals such shots bring on average: the vendor's figure, or else ours from where each was taken."));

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
