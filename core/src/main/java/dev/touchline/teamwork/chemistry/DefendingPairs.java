package dev.touchline.teamwork.chemistry;

import dev.touchline.history.PlayedMatch;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Estimate;
import dev.touchline.value.Enough;
import dev.touchline.value.MatchValues;
import dev.touchline.value.MatchValues.PairCredit;
import dev.touchline.value.MatchValues.TeamValues;
import dev.touchline.value.Rate;
import dev.touchline.value.Spread;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Defensive chemistry: the threat and chances that come between two neighbours, against what the
 * same opponents usually make there. A pair's rate is shrunk towards their team's.
 */
public final class DefendingPairs {
  private final ChemistryModel model;

  // What each team made and conceded, as the share by which it is above the average.
  private final Map<TeamId, Rate> attacks = new TreeMap<>();
  private final Map<TeamId, Rate> defences = new TreeMap<>();
  private final Map<Partnership.Key, Sums> pairs = new LinkedHashMap<>();

  private record SidePlayed(
      TeamId team, TeamId opponent, double nineties, TeamValues own, TeamValues theirs) {
    double conceded() {
      return theirs.threat() + theirs.nonPenaltyXg();
    }
  }

  private static final class Sums {
    final Rate expected = new Rate();
    final Rate prevented = new Rate();
    final Rate beyondTeam = new Rate();
  }

  /** From one competition's matches. Those without events are left out. */
  public DefendingPairs(
      List<PlayedMatch> matches, Function<MatchId, MatchValues> valuesOf, ChemistryModel model) {
    this.model = model;
    List<SidePlayed> played = sidesOf(matches, valuesOf);
    Rate average = new Rate();
    Rate level = new Rate();
    for (SidePlayed side : played) {
      average.add(side.conceded(), side.nineties);
      side.own.pairs().forEach(pair -> level.add(pair.conceded(), pair.usual()));
    }
    if (average.per90() > 0) {
      for (SidePlayed side : played) {
        rate(attacks, side.opponent)
            .add(side.conceded() / average.per90() - side.nineties, side.nineties);
      }
      for (SidePlayed side : played) {
        double expected = attackOf(side.opponent) * side.nineties;
        rate(defences, side.team).add(side.conceded() / average.per90() - expected, side.nineties);
      }
      played.forEach(side -> addPairs(side, level.per90()));
    }
  }

  private static List<SidePlayed> sidesOf(
      List<PlayedMatch> matches, Function<MatchId, MatchValues> valuesOf) {
    List<SidePlayed> played = new ArrayList<>();
    for (MatchSheet match :
        MatchSheet.withEvents(matches.stream().map(PlayedMatch::sheet).toList())) {
      MatchValues values = valuesOf.apply(match.id());
      for (Side side : Side.values()) {
        played.add(
            new SidePlayed(
                match.team(side).id(),
                match.team(side.opponent()).id(),
                match.minutes() / 90,
                values.team(side),
                values.team(side.opponent())));
      }
    }
    return played;
  }

  private static Rate rate(Map<TeamId, Rate> rates, TeamId team) {
    return rates.computeIfAbsent(team, key -> new Rate());
  }

  private double attackOf(TeamId team) {
    return 1 + model.sides().shrunk(rate(attacks, team));
  }

  /** The level is this competition's, over that of the matches that the zones were learnt from. */
  private void addPairs(SidePlayed side, double level) {
    double defence = 1 + model.sides().shrunk(rate(defences, side.team));
    for (PairCredit pair : side.own.pairs()) {
      if (pair.beside() > 0) {
        Partnership.Key key =
            Partnership.Key.of(
                side.team, side.own.player(pair.first()), side.own.player(pair.second()));
        Sums sums = pairs.computeIfAbsent(key, unseen -> new Sums());
        double expected = level * attackOf(side.opponent) * pair.usual();
        sums.expected.add(expected, pair.beside() / 90);
        sums.prevented.add(expected - pair.conceded(), pair.beside() / 90);
        sums.beyondTeam.add(defence * expected - pair.conceded(), pair.beside() / 90);
      }
    }
  }

  /** Everyone who has defended side by side: those with evidence first, and then the best. */
  public List<Neighbours> all() {
    double least = Enough.PAIR_MINUTES.least(pairs.values(), sums -> 90 * sums.expected.nineties());
    List<Neighbours> all = new ArrayList<>();
    pairs.forEach((key, sums) -> all.add(neighbours(key, sums, least)));
    all.sort(
        Comparator.comparing(Neighbours::established)
            .thenComparingDouble(pair -> pair.per90().value())
            .reversed());
    return all;
  }

  private Neighbours neighbours(Partnership.Key key, Sums sums, double leastMinutes) {
    Rate team = rate(defences, key.team());
    double expected = sums.expected.per90();
    double own = model.neighbours().shrunk(sums.beyondTeam);
    double minutes = 90 * sums.expected.nineties();
    return new Neighbours(
        key.team(),
        key.first(),
        key.second(),
        minutes,
        sums.prevented.per90() * minutes / 90,
        Estimate.normal(
            own - expected * model.sides().shrunk(team),
            model.neighbours().doubt(sums.beyondTeam)
                + expected * expected * model.sides().doubt(team)),
        own,
        minutes >= leastMinutes);
  }

  List<Rate> sides() {
    return Stream.concat(attacks.values().stream(), defences.values().stream()).toList();
  }

  /** A team's rate holds its pairs' own luck, which hides that much of their departure from it. */
  static Spread spreadOfPairs(List<DefendingPairs> seasons) {
    record Residual(Rate rate, double squared) {}
    List<Residual> residuals = new ArrayList<>();
    for (DefendingPairs season : seasons) {
      season.pairs.forEach(
          (key, sums) -> {
            Rate team = rate(season.defences, key.team());
            double expected = sums.expected.per90();
            double apart = sums.prevented.per90() + expected * team.per90();
            double hidden = expected * expected * season.model.sides().noise() / team.nineties();
            residuals.add(new Residual(sums.beyondTeam, apart * apart + hidden));
          });
    }
    return Spread.of(residuals, Residual::rate, Residual::squared);
  }
}
