package dev.touchline.lineup.goals;

import dev.touchline.history.PlayedMatch;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.Matchday;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Clamp;
import dev.touchline.value.PlayerValue;
import dev.touchline.value.ValuePart;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/**
 * The players and teams of one matchday, in the terms of selection. It may be shared by threads.
 */
public final class Appraisal {
  /** How much a match counts towards form, against the one after it. */
  private static final double FORM_FADE = 0.9;

  /** A player starts from one imagined squad with this share of the minutes. */
  private static final double NEWCOMER_FORM = 0.3;

  /** A player is two-thirds tried after this long. */
  private static final double TRIAL_MINUTES = 190;

  /** Rates are shrunk as if by this many more matches at the average. */
  private static final double IMAGINED_MATCHES = 4;

  /** The standard error of the value of a player who has no minutes, in goals per 90. */
  private static final double UNSEEN_ERROR = 0.1;

  private final Matchday day;
  private final MatchFigures figures;

  private final RecentValues values;
  private final Map<TeamId, GoalValue> teams = new ConcurrentHashMap<>();
  private final Map<Membership, PlayerTraits> traits = new ConcurrentHashMap<>();

  private record Membership(TeamId team, PlayerId player) {}

  public Appraisal(Matchday day, MatchFigures figures) {
    this.day = day;
    this.figures = figures;

    values = new RecentValues(day.known(), figures);
  }

  SelectionModel model() {
    return figures.selectionModel();
  }

  /** Against an average opponent. The team must have a line-up. */
  public GoalValue of(TeamId team) {
    return teams.computeIfAbsent(team, id -> new GoalValue(day.team(id), this));
  }

  /** One of a team's players, for any other side. */
  public Signing signing(TeamState state, PlayerId player) {
    return new Signing(state.candidate(player), state.team(), traits(state, player));
  }

  /** A team that is expected to field this side, as its opponents face it. */
  public Opposition opposition(TeamId team, Arrangement side) {
    TeamState state = day.team(team);
    return new Opposition(
        excess(state, match -> figures.values(match).xg()),
        excess(state, match -> figures.values(match.opponent()).xg()),
        excess(state, match -> counts(match).aerialDuels()),
        excess(state, match -> counts(match).highRegains()),
        flank(state, side, -1),
        flank(state, side, 1));
  }

  PlayerTraits traits(TeamState team, PlayerId player) {
    return traits.computeIfAbsent(
        new Membership(team.team().id(), player), key -> measure(team, team.candidate(player)));
  }

  private PlayerTraits measure(TeamState team, Candidate player) {
    double usualShare = 0;
    for (Map.Entry<Position, Double> share : model().passShares().entrySet()) {
      usualShare += player.versatility().share(share.getKey()) * share.getValue();
    }
    double matches = IMAGINED_MATCHES;
    double extraPasses = 0;
    double headers = 0;
    for (TeamMatch match : team.career(player.id())) {
      double played = match.shareOf(player.id());
      if (played > 0 && match.sheet().hasEvents()) {
        MatchCounts.OfPlayer counts = figures.counts(match.sheet()).of(player.id());
        matches += played;
        extraPasses += counts.passes() - played * usualShare * counts(match).passes();
        headers += counts.headers();
      }
    }
    Optional<PlayerValue> value = values.of(player.id(), team.team().id());
    ToDoubleFunction<ValuePart> part =
        kind -> value.map(known -> known.part(kind).value()).orElse(0.0);
    double defence =
        part.applyAsDouble(ValuePart.DEFENDING) + part.applyAsDouble(ValuePart.GOALKEEPING);
    return new PlayerTraits(
        form(team, player.id()),
        value.map(known -> known.value().value()).orElse(0.0) - defence,
        defence,
        extraPasses / matches / 100,
        -Math.exp(-player.minutes() / TRIAL_MINUTES),
        part.applyAsDouble(ValuePart.KEEPING_THE_BALL),
        headers / matches,
        value.map(known -> known.value().standardError()).orElse(UNSEEN_ERROR));
  }

  private static double form(TeamState team, PlayerId player) {
    double played = 0;
    double named = 0;
    for (TeamMatch match : team.matches()) {
      played = FORM_FADE * played + match.shareOf(player);
      named = FORM_FADE * named + (match.team().find(player).isPresent() ? 1 : 0);
    }
    return (played + NEWCOMER_FORM) / (named + 1);
  }

  private MatchCounts.OfSide counts(TeamMatch match) {
    return figures.counts(match.sheet()).of(match.side());
  }

  /** How far a team's mean is above its competition's, as a share of that. */
  private double excess(TeamState team, ToDoubleFunction<TeamMatch> figure) {
    DoubleSummaryStatistics own = summary(team.matches(), figure);
    double mean =
        summary(PlayedMatch.sidesOf(day.known().datedIfAny().matches()), figure).getAverage();
    double excess = (own.getSum() / mean - own.getCount()) / (own.getCount() + IMAGINED_MATCHES);
    return mean > 0 ? Clamp.between(-1, excess, 1) : 0;
  }

  private static DoubleSummaryStatistics summary(
      List<TeamMatch> matches, ToDoubleFunction<TeamMatch> figure) {
    return matches.stream()
        .filter(match -> match.sheet().hasEvents())
        .mapToDouble(figure)
        .summaryStatistics();
  }

  private Opposition.Flank flank(TeamState team, Arrangement side, int flank) {
    return Opposition.Flank.of(
        IntStream.range(0, side.players().size())
            .filter(slot -> side.position(slot).flank() == flank)
            .mapToObj(slot -> traits(team, side.players().get(slot).id()))
            .toList());
  }
}
