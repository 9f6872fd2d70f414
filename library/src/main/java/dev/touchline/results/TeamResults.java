package dev.touchline.results;

import dev.touchline.analysis.ProfileAnalysis;
import dev.touchline.analysis.SetPieceAnalysis.ByKind;
import dev.touchline.analysis.Study;
import dev.touchline.finding.Finding;
import dev.touchline.finding.FindingBacktest;
import dev.touchline.finding.Profile;
import dev.touchline.finding.SetPieceTotals;
import dev.touchline.finding.TakenSetPiece;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.history.Season;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;

/** Teams against their competition: profiles, set pieces and findings. */
public final class TeamResults {
  private static final Columns<Profile.Entry> FIGURES =
      new Columns<Profile.Entry>()
          .number("value", 3, "in the measure's unit", Profile.Entry::value)
          .number(
              "norm",
              3,
              "the mean of the competition's teams, in the same scope",
              Profile.Entry::norm)
          .count("rank", "1 for the highest value", Profile.Entry::rank)
          .count("teams", "how many were ranked", Profile.Entry::teams)
          .count("matches", "the team's that record the measure", Profile.Entry::matches)
          .text("unit", "", row -> row.measure().unit().label());

  private static final Columns<Season> SEASON =
      new Columns<Season>().text("season", "", Season::name);

  public static final Result<InSeason<Profile.Entry>> PROFILE =
      Result.of(
          "teams profile",
          "Each measure of a team's game, with the competition's norm and a rank.",
          Needs.NOTHING,
          (study, request) ->
              forEachTeam(study, request, (part, team) -> part.profiles().profile(part).of(team)),
          inSeason(
              new Columns<Profile.Entry>()
                  .teamId(Profile.Entry::team)
                  .text("measure", "see teams measures", row -> row.measure().name())
                  .and(row -> row, FIGURES)
                  .teamName()
                  .vendor()));

  public static final Result<Measure> MEASURES =
      Result.of(
          "teams measures",
          "What each measure of the profile counts.",
          Needs.NOTHING,
          (study, request) -> Measures.ALL,
          new Columns<Measure>()
              .text("measure", "", Measure::name)
              .text("area", "", Measure::area)
              .text("label", "as reports write it", Measure::label)
              .text("unit", "", row -> row.unit().label())
              .text("definition", "", Measure::definition));

  private static final Columns<Finding> CLAIM =
      new Columns<Finding>()
          .text("measure", "", row -> row.measure().name())
          .text(
              "direction",
              "above or below the norm",
              row -> row.evidence().isAbove() ? "above" : "below")
          .number(
              "probability",
              2,
              "that this holds over the team's next six matches",
              Finding::probability);

  public static final Result<InSeason<Finding>> FINDINGS =
      Result.of(
          "teams findings",
          "What a report would say: what stands out and is likely to last, the most useful first.",
          Needs.NOTHING,
          (study, request) ->
              forEachTeam(
                  study, request, (part, team) -> part.profiles().engine(part).findings(team)),
          inSeason(
              new Columns<Finding>()
                  .teamId(Finding::team)
                  .and(row -> row, CLAIM)
                  .text("text", "the claim, its figures and what to do about it", Finding::text)
                  .text(
                      "topic",
                      "attack, defence, weakness or set_pieces",
                      row -> row.verdict().topic())
                  .and(Finding::evidence, FIGURES)
                  .teamName()
                  .vendor()));

  public static final Result<ByKind> SET_PIECES =
      Result.of(
          "teams set-pieces",
          "Each team's set pieces, for and against, with what they brought within 15 s.",
          Needs.EVENTS,
          (study, request) ->
              recording(study, request).teams().stream()
                  .flatMap(team -> study.setPieces().byKind(study.matchesOf(team), team).stream())
                  .toList(),
          new Columns<ByKind>()
              .teamId(ByKind::team)
              .text("kind", "corner, free_kick, throw_in, goal_kick or penalty", ByKind::kind)
              .count("matches", "", ByKind::matches)
              .and(ByKind::taken, totals(""))
              .text("player_id", "who took the most", row -> mainTaker(row).orElse(null))
              .named("name", "", (row, names) -> mainTaker(row).map(names.get()::of).orElse(null))
              .and(ByKind::faced, totals("_against"))
              .teamName()
              .vendor());

  public static final Result<TakenSetPiece> SET_PIECE_ROWS =
      Result.of(
          "teams set-pieces --rows",
          "A row for each set piece.",
          Needs.EVENTS,
          (study, request) -> recording(study, request).setPieces().in(study.matches()),
          new Columns<TakenSetPiece>()
              .matchId(TakenSetPiece::match)
              .text("event_id", "", TakenSetPiece::eventId)
              .teamId(TakenSetPiece::team)
              .text("kind", "", TakenSetPiece::kind)
              .text("player_id", "the taker", TakenSetPiece::taker)
              .count(
                  "shots",
                  "within 15 s and before any restart, the second phase included",
                  TakenSetPiece::shots)
              .number("xg", 3, "of those shots", TakenSetPiece::xg)
              .count("goals", "from those shots", TakenSetPiece::goals)
              .count(
                  "second_phase_shots", "after the first contact", TakenSetPiece::secondPhaseShots)
              .text(
                  "target",
                  "direct, short (not into the box), near_post, centre, far_post or unknown",
                  TakenSetPiece::target)
              .text("foot", "as recorded, else the taker's preferred one", TakenSetPiece::foot)
              .text("swing", "as recorded, else from the foot and the side", TakenSetPiece::swing)
              .text(
                  "receiver_id",
                  "the team-mate who made the first contact",
                  TakenSetPiece::receiver)
              .flag(
                  "attacking",
                  "a corner, penalty, long throw, or free kick shot, crossed or taken in the final third",
                  TakenSetPiece::attacking)
              .moment(TakenSetPiece::at)
              .number("x", 1, "", row -> row.from().x())
              .number("y", 1, "", row -> row.from().y())
              .number("end_x", 1, "", row -> row.to().x())
              .number("end_y", 1, "", row -> row.to().y())
              .named(
                  "name",
                  "",
                  (row, names) ->
                      Optional.ofNullable(row.taker()).map(names.get()::of).orElse(null))
              .teamName()
              .vendor());

  public static final Result<FindingBacktest.Summary> BACKTEST =
      Result.of(
          "backtest findings",
          "How often findings from each team's last six matches (or --last) held over its next six.",
          Needs.NOTHING,
          (study, request) -> backtest(study, request).summaries(),
          new Columns<FindingBacktest.Summary>()
              .text("measure", "or all", FindingBacktest.Summary::measure)
              .count("findings", "", FindingBacktest.Summary::findings)
              .number("per_report", 2, "", FindingBacktest.Summary::perReport)
              .number("share", 3, "of all findings", FindingBacktest.Summary::share)
              .number("stated", 3, "their mean probability", FindingBacktest.Summary::stated)
              .estimate("held", 3, "share of them", FindingBacktest.Summary::held)
              .number(
                  "baseline",
                  3,
                  "share that held of everything in the top or bottom third",
                  FindingBacktest.Summary::baseline));

  public static final Result<FindingBacktest.Case> BACKTEST_ROWS =
      Result.of(
          "backtest findings --rows",
          "Every finding, and what followed.",
          Needs.NOTHING,
          (study, request) -> backtest(study, request).cases(),
          new Columns<FindingBacktest.Case>()
              .date(
                  "before", "the first day that the report did not know", FindingBacktest.Case::day)
              .text("team_id", "", row -> row.finding().team())
              .and(FindingBacktest.Case::finding, CLAIM)
              .flag("held", "", FindingBacktest.Case::held)
              .number(
                  "later_value",
                  3,
                  "over the next six matches",
                  row -> row.later() == null ? Double.NaN : row.later().value())
              .number(
                  "later_norm", 3, "", row -> row.later() == null ? Double.NaN : row.later().norm())
              .count("later_rank", "", row -> row.later() == null ? null : row.later().rank())
              .vendor(row -> row.finding().team()));

  static final List<Result<?>> TEAMS =
      List.of(PROFILE, FINDINGS, SET_PIECES, SET_PIECE_ROWS, MEASURES);
  static final List<Result<?>> BACKTESTS = List.of(BACKTEST, BACKTEST_ROWS);

  /** A row, and the latest season that it draws on. */
  public record InSeason<R>(Season season, R row) {}

  private TeamResults() {}

  private static <R> Columns<InSeason<R>> inSeason(Columns<R> columns) {
    return new Columns<InSeason<R>>().and(InSeason::row, columns).and(InSeason::season, SEASON);
  }

  /** Each season has its own norms, unless the dates asked for run across seasons. */
  private static <R> List<InSeason<R>> forEachTeam(
      Study study, Request request, BiFunction<Study, TeamId, List<R>> rows) {
    boolean bySeason =
        recording(study, request).scope().from() == null && study.scope().matches().isEmpty();
    List<InSeason<R>> all = new ArrayList<>();
    for (Study part : bySeason ? study.bySeason() : List.of(study)) {
      Season season = part.seasons().get(part.seasons().size() - 1);
      part.teams()
          .forEach(
              team -> rows.apply(part, team).forEach(row -> all.add(new InSeason<>(season, row))));
    }
    return all;
  }

  /** The study, after any remarks on what its matches cannot show. */
  private static Study recording(Study study, Request request) {
    ProfileAnalysis.storedWithoutDetail(study.peers()).ifPresent(request::remark);
    ProfileAnalysis.seenAgainstOneTeam(study).ifPresent(request::remark);
    return study;
  }

  private static Columns<SetPieceTotals> totals(String suffix) {
    boolean own = suffix.isEmpty();
    return new Columns<SetPieceTotals>()
        .count(
            "taken" + suffix,
            own ? "" : "by their opponents, as are the next",
            SetPieceTotals::count)
        .count("into_box" + suffix, "", totals -> totals.where(TakenSetPiece::isIntoBox).count())
        .count(
            "first_contacts" + suffix,
            own ? "won, of those into the box" : "",
            SetPieceTotals::firstContacts)
        .count("shots" + suffix, own ? "the second phase included" : "", SetPieceTotals::shots)
        .number("xg" + suffix, 2, "", SetPieceTotals::xg)
        .count("goals" + suffix, "", SetPieceTotals::goals);
  }

  private static Optional<PlayerId> mainTaker(ByKind row) {
    return row.taken().by(TakenSetPiece::taker).stream().findFirst().map(SetPieceTotals.Group::key);
  }

  private static FindingBacktest backtest(Study study, Request request) {
    FindingBacktest backtest =
        study
            .profiles()
            .backtest(study, Objects.requireNonNullElse(study.scope().last(), Finding.HORIZON));
    if (backtest.summaries().isEmpty()) {
      request.remark(
          "There is nothing to score: teams need enough matches for a report, and six more.");
    }
    return backtest;
  }
}
