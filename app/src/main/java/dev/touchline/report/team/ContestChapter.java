package dev.touchline.report.team;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.finding.Contest;
import dev.touchline.finding.FindingEngine;
import dev.touchline.finding.Profile;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import dev.touchline.table.Table;
import java.util.List;
import java.util.Locale;

/**
 * The team against the one that the report is for: each side's weaknesses and the other's
 * strengths.
 */
final class ContestChapter implements Chapter {
  private final String us;
  private final String them;
  private final List<Contest> ours;
  private final List<Contest> theirs;

  /** Takes a study of the team that the report is for, which may be of another competition. */
  ContestChapter(TeamSubject subject, Study readers) {
    TeamId team = readers.team().orElseThrow();
    FindingEngine own = readers.profiles().engine(readers);
    FindingEngine other = subject.study().profiles().engine(subject.study());
    us = readers.names().of(team);
    them = subject.study().names().of(subject.team());
    ours = Contest.between(own, team, other, subject.team());
    theirs = Contest.between(other, subject.team(), own, team);
  }

  @Override
  public List<Terms.Term> summary() {
    return List.of(
        new Terms.Term(
            "Openings for " + us,
            open(ours, "No strength of yours clearly meets a weakness of theirs.")),
        new Terms.Term(
            "Dangers", open(theirs, "No strength of theirs clearly meets a weakness of yours.")));
  }

  @Override
  public Section section() {
    return Section.of(
        us + " against them",
        "A route is open when one side does more of it than most, the other allows more than most, and each is at least two to one on to go on doing so. Ranks are within each team's own competition, from the highest value.",
        List.of(table("our-routes", us, them, ours), table("their-routes", them, us, theirs)));
  }

  private static String open(List<Contest> contests, String otherwise) {
    List<String> names =
        contests.stream()
            .filter(Contest::open)
            .map(contest -> contest.name().toLowerCase(Locale.ROOT))
            .toList();
    return names.isEmpty() ? otherwise : Words.capitalised(String.join("; ", names)) + ".";
  }

  private static Listing table(
      String name, String attackers, String defenders, List<Contest> contests) {
    Table table =
        Table.of(contests)
            .column("Route", contest -> contest.name() + (contest.open() ? ": open" : ""))
            .column(attackers, contest -> cell(contest.attacker()))
            .column(defenders, contest -> cell(contest.defender()))
            .build();
    return new Listing(name, "How " + attackers + " can hurt " + defenders, "", Width.FULL, table);
  }

  private static String cell(Profile.Entry entry) {
    return "%s: %s, %s".formatted(entry.measure().label(), entry.shownValue(), entry.shownRank());
  }
}
