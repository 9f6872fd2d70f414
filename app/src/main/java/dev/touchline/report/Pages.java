package dev.touchline.report;

import dev.touchline.analysis.MatchWork;
import dev.touchline.analysis.Study;
import dev.touchline.event.Action;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.report.league.LeaguePage;
import dev.touchline.report.match.MatchPage;
import dev.touchline.report.page.Page;
import dev.touchline.report.team.TeamPage;
import dev.touchline.workspace.Progress;
import java.util.List;

/** The pages of one season's study. Safe for several threads. */
public final class Pages {
  private final Study study;

  public Pages(Study study) {
    this.study = study;
  }

  /**
   * Works out every match's results in a few parallel passes. Without this, each page works out
   * what it needs, which is slower when all of them are wanted.
   */
  public void prepare(Progress progress) {
    MatchWork.doAhead(study.baseline(), study.baseline().matches(), progress);
    study.profiles().profile(study);
    study.teamwork().history();
  }

  public Page league() {
    return LeaguePage.of(study);
  }

  public Page team(TeamId team) {
    return new TeamPage(study.about(team), null).full();
  }

  /** What to expect from a team. */
  public Page opponent(TeamId team) {
    return new TeamPage(study.about(team), null).opposition();
  }

  /**
   * The same for a team that will play it, named by the user, which may be of another competition.
   */
  public Page opponent(TeamId team, String readers) {
    Study own = studyOf(readers);
    if (own.team().orElseThrow().equals(team)) {
      throw new RefusedException(
          "A report on " + study.names().of(team) + " must be for another team.");
    }
    return new TeamPage(study.about(team), own).opposition();
  }

  /** Over the same dates, and in the same competition if the team plays in it. */
  private Study studyOf(String team) {
    Scope scope = study.scope().withTeam(team).withMatches(List.of()).withVenue(null);
    try {
      return study.with(scope);
    } catch (RefusedException elsewhere) {
      return study.with(scope.withCompetition(null).withSeason(null));
    }
  }

  public Page match(MatchSheet match) {
    return match(match, study.baseline().actions(match));
  }

  Page match(MatchSheet match, List<Action> actions) {
    return MatchPage.of(study, match, actions);
  }
}
