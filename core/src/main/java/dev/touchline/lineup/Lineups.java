package dev.touchline.lineup;

import dev.touchline.history.Competition;
import dev.touchline.history.History;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.goals.Appraisal;
import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.goals.MatchFigures;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.prediction.StartCase;
import dev.touchline.lineup.prediction.StartModel;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Matchday;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.match.TeamId;
import dev.touchline.teamwork.LearntWeights;
import dev.touchline.teamwork.MatchRuns;
import dev.touchline.teamwork.OutcomeWeights;
import dev.touchline.teamwork.chemistry.Chemistry;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * The sides that one competition's teams should pick and will pick, as of one matchday. Backtests
 * ask the same object as of an earlier one. It may be shared between threads.
 */
public final class Lineups {
  private final Matchday day;
  private final Sources sources;
  private final LearntWeights learnt;
  private final boolean earlier;
  private final Appraisal appraisal;
  private final Map<TeamId, Prediction> predictions = new ConcurrentHashMap<>();

  /** What is read or fitted only if a question needs it. */
  public interface Sources extends MatchFigures {
    StartModel startModel();

    MatchRuns runs(MatchSheet match);

    /** As learnt from every match, so an earlier day has its own. */
    OutcomeWeights weights();

    /** Fitted on every match, so an earlier day has none. */
    Chemistry chemistry();
  }

  public Lineups(Matchday day, Sources sources) {
    this(day, sources, new LearntWeights(), false);
  }

  private Lineups(Matchday day, Sources sources, LearntWeights learnt, boolean earlier) {
    this.day = day;
    this.sources = sources;
    this.learnt = learnt;
    this.earlier = earlier;
    appraisal = new Appraisal(day, sources);
  }

  /** For a match to come at this time. */
  public Lineups at(Instant kickOff) {
    return new Lineups(day.at(kickOff), sources, learnt, earlier);
  }

  /** As things stood at the kick-off of a dated match. */
  public Lineups before(MatchSheet match) {
    return new Lineups(day.before(match), sources, learnt, true);
  }

  public Matchday day() {
    return day;
  }

  public History known() {
    return day.known();
  }

  public Appraisal appraisal() {
    return appraisal;
  }

  public MatchFigures figures() {
    return sources;
  }

  /** The weights of passes in the paper's objectives. */
  public OutcomeWeights weights(Competition competition) {
    return earlier ? learnt.of(competition, known()) : sources.weights();
  }

  /** The best sides under a brief. The team must have a line-up. */
  public Selector selector(Brief brief) {
    if (brief.team().equals(brief.opponent())) {
      throw new RefusedException(
          day.team(brief.team()).team().name() + " cannot play against itself.");
    }
    return new Selector(brief, goals(brief.team(), brief.opponent()), valuation(brief.team()));
  }

  /** Against the opponent's likeliest side, or an average one if that is not known. */
  public GoalValue goals(TeamId team, @Nullable TeamId opponent) {
    GoalValue value = appraisal.of(team);
    return opponent == null
        ? value
        : likeliest(opponent)
            .map(side -> value.against(appraisal.opposition(opponent, side)))
            .orElse(value);
  }

  /** The paper counts passes within a season, so this reads the team's latest alone. */
  public Valuation valuation(TeamId team) {
    List<TeamMatch> season = known().latestSeasonOf(team);
    return new Valuation(
        season,
        () -> weights(Competition.of(season.get(0).sheet())),
        sources::runs,
        () -> {
          if (earlier) {
            throw new IllegalStateException("chemistry has seen later matches");
          }
          return sources.chemistry();
        });
  }

  /** Who will start, of all who have played for the team. It must have a line-up. */
  public Prediction predict(TeamId team) {
    return predictions.computeIfAbsent(
        team, id -> predict(StartCase.before(day.team(id), day.team(id).players())));
  }

  public Prediction predict(StartCase choice) {
    return sources.startModel().predict(choice);
  }

  /** Empty if the team has no line-up, or cannot field a side. */
  public Optional<Arrangement> likeliest(TeamId team) {
    return Optional.of(team)
        .filter(day::hasLineupOf)
        .map(this::predict)
        .filter(Prediction::hasSide)
        .map(Prediction::side);
  }
}
