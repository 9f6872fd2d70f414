package dev.touchline.lineup.goals;

import static dev.touchline.lineup.goals.SelectionTerm.ATTACK;
import static dev.touchline.lineup.goals.SelectionTerm.DEFENCE;
import static dev.touchline.lineup.goals.SelectionTerm.EXPERIENCE;
import static dev.touchline.lineup.goals.SelectionTerm.FORM;
import static dev.touchline.lineup.goals.SelectionTerm.INVOLVEMENT;
import static dev.touchline.lineup.goals.SelectionTerm.OPPONENT_AIR;
import static dev.touchline.lineup.goals.SelectionTerm.OPPONENT_FLANK;
import static dev.touchline.lineup.goals.SelectionTerm.OPPONENT_PRESS;
import static dev.touchline.lineup.goals.SelectionTerm.OPPONENT_STRENGTH;
import static dev.touchline.lineup.goals.SelectionTerm.PARTNERSHIPS;
import static dev.touchline.lineup.goals.SelectionTerm.POSITION;
import static dev.touchline.lineup.goals.SelectionTerm.SHAPE;

import dev.touchline.history.SharedTime;
import dev.touchline.history.TeamMatch;
import dev.touchline.lineup.search.Fit;
import dev.touchline.lineup.search.SideSearch;
import dev.touchline.lineup.search.SideValue;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.FormationUse;
import dev.touchline.lineup.squad.Layouts;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.numeric.EnumVector;
import dev.touchline.numeric.Estimate;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The goal difference that any of a team's elevens adds against one opponent: the weighted sum of
 * its {@linkplain SelectionTerm terms}. Only differences between elevens have a meaning.
 */
public final class GoalValue {
  /** Two players are two-thirds used to each other after this many minutes together. */
  private static final double SETTLING_MINUTES = 400;

  /** A signing is judged once settled: as if beside each teammate for this share of their time. */
  private static final double SETTLED_SHARE = 0.7;

  /** How much an eleven counts towards the usual one, against the eleven after it. */
  private static final double USUAL_FADE = 0.98;

  private final TeamState team;
  private final Appraisal appraisal;
  private final SelectionModel model;
  private final SharedTime time;
  private final Opposition opposition;
  private final Map<PlayerId, Signing> signings;
  private @Nullable List<EnumVector<SelectionTerm>> fielded;

  GoalValue(TeamState team, Appraisal appraisal) {
    this(team, appraisal, new SharedTime(team.matches()), Opposition.AVERAGE, Map.of());
  }

  private GoalValue(
      TeamState team,
      Appraisal appraisal,
      SharedTime time,
      Opposition opposition,
      Map<PlayerId, Signing> signings) {
    this.team = team;
    this.appraisal = appraisal;
    this.model = appraisal.model();
    this.time = time;
    this.opposition = opposition;
    this.signings = signings;
  }

  public GoalValue against(Opposition opponent) {
    return new GoalValue(team, appraisal, time, opponent, signings);
  }

  public GoalValue with(List<Signing> signed) {
    if (signed.isEmpty()) {
      return this;
    }
    Map<PlayerId, Signing> more = new HashMap<>(signings);
    signed.forEach(signing -> more.put(signing.candidate().id(), signing));
    return new GoalValue(team, appraisal, time, opposition, more);
  }

  public TeamState team() {
    return team;
  }

  public SelectionModel model() {
    return model;
  }

  public Candidate candidate(PlayerId player) {
    Signing signing = signings.get(player);
    return signing == null ? team.candidate(player) : signing.candidate();
  }

  public PlayerTraits traits(PlayerId player) {
    Signing signing = signings.get(player);
    return signing == null ? appraisal.traits(team, player) : signing.traits();
  }

  /** The part that does not depend on where anyone stands, with a bonus for each player. */
  public SideValue among(List<PlayerId> pool, ToDoubleFunction<PlayerId> bonus) {
    double[] own = new double[pool.size()];
    double[][] pairs = new double[own.length][own.length];
    for (int a = 0; a < own.length; a++) {
      own[a] = model.goals(ownTerms(pool.get(a))) + bonus.applyAsDouble(pool.get(a));
      for (int b = 0; b < a; b++) {
        pairs[a][b] = model.weight(PARTNERSHIPS) * partnership(pool.get(a), pool.get(b));
        pairs[b][a] = pairs[a][b];
      }
    }
    return SideValue.of(pool, own, pairs);
  }

  /** The part that comes from standing in a position. */
  public double at(Candidate player, Position position) {
    return model.weight(POSITION) * strangeness(player, position)
        + model.weight(OPPONENT_FLANK) * flank(player.id(), position);
  }

  /** The part that comes from the formation. */
  public double in(FormationUse formation) {
    return model.weight(SHAPE) * (formation.share() - 1);
  }

  /** Any eleven players at their best in the team's shapes, however oddly they must stand. */
  public Arrangement arrange(List<PlayerId> eleven) {
    List<Candidate> players = eleven.stream().map(this::candidate).toList();
    Layouts.Suitability anywhere =
        (player, position) ->
            new Fit(
                player.canFill(position) ? 0 : 1,
                at(player, position),
                player.versatility().share(position));
    return new Layouts(team.formations(), this::in, players, anywhere)
        .best(among(eleven, player -> 0), eleven, 1)
        .get(0);
  }

  /** The amount of each term in a side. */
  public EnumVector<SelectionTerm> terms(Arrangement side) {
    EnumVector<SelectionTerm> terms = new EnumVector<>(SelectionTerm.ALL);
    for (int slot = 0; slot < SideSearch.ELEVEN; slot++) {
      terms.add(terms(side, slot), 1);
    }
    // Each partnership was counted by both its players.
    terms.set(PARTNERSHIPS, terms.get(PARTNERSHIPS) / 2);
    terms.set(SHAPE, side.use().share() - 1);
    return terms;
  }

  /**
   * How an eleven's terms differ from the mean of the elevens that the team has fielded, which is
   * the side that its results describe. All are 0 unless there are eleven players.
   */
  public EnumVector<SelectionTerm> termsBeyondUsual(List<PlayerId> eleven) {
    EnumVector<SelectionTerm> usual = new EnumVector<>(SelectionTerm.ALL);
    if (eleven.size() != SideSearch.ELEVEN || fielded().isEmpty()) {
      return usual;
    }
    double weights = 0;
    double weight = 1;
    for (EnumVector<SelectionTerm> earlier : fielded()) {
      usual.add(earlier, weight);
      weights += weight;
      weight /= USUAL_FADE;
    }
    return terms(arrange(eleven)).add(usual, -1 / weights);
  }

  /** The terms of the team's elevens so far, earliest first. */
  private synchronized List<EnumVector<SelectionTerm>> fielded() {
    if (fielded == null) {
      fielded =
          team.matches().stream()
              .map(TeamMatch::starters)
              .filter(starters -> starters.size() == SideSearch.ELEVEN)
              .map(starters -> terms(arrange(starters)))
              .toList();
    }
    return fielded;
  }

  /** What one side adds to another. The error is that of the players changed and of the weights. */
  public Estimate gain(Arrangement side, Arrangement other) {
    EnumVector<SelectionTerm> difference = terms(side);
    difference.add(terms(other), -1);
    double variance = 0;
    for (Map.Entry<SelectionTerm, Double> error : model.errors().entrySet()) {
      variance += Math.pow(error.getValue() * difference.get(error.getKey()), 2);
    }
    List<PlayerId> ours = side.ids();
    List<PlayerId> theirs = other.ids();
    variance +=
        Stream.concat(ours.stream(), theirs.stream())
            .filter(player -> ours.contains(player) != theirs.contains(player))
            .mapToDouble(player -> Math.pow(traits(player).standardError(), 2))
            .sum();
    return Estimate.normal(model.goals(difference), variance);
  }

  /** The goals of each term by which one side's player is ahead of another's; else negative. */
  public Map<SelectionTerm, Double> lead(
      Arrangement side, int slot, Arrangement other, int otherSlot) {
    EnumVector<SelectionTerm> difference = terms(side, slot);
    difference.add(terms(other, otherSlot), -1);
    Map<SelectionTerm, Double> goals = new EnumMap<>(SelectionTerm.class);
    model.weights().forEach((term, weight) -> goals.put(term, weight * difference.get(term)));
    return goals;
  }

  private EnumVector<SelectionTerm> terms(Arrangement side, int slot) {
    Candidate player = side.players().get(slot);
    EnumVector<SelectionTerm> terms = ownTerms(player.id());
    terms.set(POSITION, strangeness(player, side.position(slot)));
    terms.set(OPPONENT_FLANK, flank(player.id(), side.position(slot)));
    for (int other = 0; other < SideSearch.ELEVEN; other++) {
      if (other != slot) {
        terms.add(PARTNERSHIPS, partnership(player.id(), side.players().get(other).id()));
      }
    }
    return terms;
  }

  private EnumVector<SelectionTerm> ownTerms(PlayerId player) {
    PlayerTraits traits = traits(player);
    EnumVector<SelectionTerm> terms = new EnumVector<>(SelectionTerm.ALL);
    terms.set(FORM, traits.form());
    terms.set(ATTACK, traits.attack());
    terms.set(DEFENCE, traits.defence());
    terms.set(INVOLVEMENT, traits.involvement());
    terms.set(EXPERIENCE, traits.experience());
    terms.set(
        OPPONENT_STRENGTH,
        traits.attack() * opposition.concedes() + traits.defence() * opposition.creates());
    terms.set(OPPONENT_AIR, traits.headers() * opposition.air());
    terms.set(OPPONENT_PRESS, traits.keepingBall() * opposition.press());
    return terms;
  }

  private static double strangeness(Candidate player, Position position) {
    return player.versatility().familiarity(position) - 1;
  }

  private double flank(PlayerId player, Position position) {
    Opposition.Flank facing = opposition.facing(position);
    PlayerTraits traits = traits(player);
    return traits.attack() * facing.weakness() + traits.defence() * facing.threat();
  }

  private double partnership(PlayerId one, PlayerId other) {
    double together =
        signings.containsKey(one) || signings.containsKey(other)
            ? SETTLED_SHARE * Math.min(candidate(one).minutes(), candidate(other).minutes())
            : time.minutes(one, other);
    return -Math.expm1(-together / SETTLING_MINUTES);
  }
}
