package dev.touchline.teamwork;

import dev.touchline.history.PlayerIndex;
import dev.touchline.history.SharedTime;
import dev.touchline.history.Tally;
import dev.touchline.history.TeamMatch;
import dev.touchline.history.TeamPlay;
import dev.touchline.history.TeamPlay.Link;
import dev.touchline.match.PlayerId;
import dev.touchline.value.Enough;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Who passed to whom in some matches of one team: the paper's graph. */
public final class PassNetwork {
  private final List<TeamMatch> matches;
  private final PlayerIndex index = new PlayerIndex();
  private final Tally[] passages;

  /** Both directions added, so symmetric. */
  private final Tally[][] passes;

  /** The network of one team's matches, earliest first. Those without events add nothing. */
  public PassNetwork(List<TeamMatch> teamMatches) {
    matches = teamMatches.stream().filter(match -> match.sheet().hasEvents()).toList();
    List<int[]> numbers = matches.stream().map(match -> enrol(match.play())).toList();
    int size = index.players().size();
    passages = new Tally[size];
    passes = new Tally[size][size];
    Arrays.fill(passages, Tally.NONE);
    Arrays.stream(passes).forEach(row -> Arrays.fill(row, Tally.NONE));
    for (int i = 0; i < matches.size(); i++) {
      add(matches.get(i).play(), numbers.get(i));
    }
  }

  private int[] enrol(TeamPlay play) {
    int[] numbers = new int[play.players().size()];
    Arrays.setAll(numbers, i -> index.enrol(play.players().get(i).player()));
    return numbers;
  }

  private void add(TeamPlay play, int[] numbers) {
    for (int i = 0; i < numbers.length; i++) {
      passages[numbers[i]] = passages[numbers[i]].plus(play.players().get(i).passages());
    }
    for (Link link : play.links()) {
      int from = numbers[link.from()];
      int to = numbers[link.to()];
      passes[from][to] = passes[from][to].plus(link.passes());
      passes[to][from] = passes[from][to];
    }
  }

  /** The passes between every two of these players; none for a player who never had the ball. */
  public Tally[][] passesAmong(List<PlayerId> players) {
    int[] numbers = players.stream().mapToInt(index::find).toArray();
    Tally[][] among = new Tally[numbers.length][numbers.length];
    for (int a = 0; a < numbers.length; a++) {
      for (int b = 0; b < numbers.length; b++) {
        among[a][b] =
            numbers[a] < 0 || numbers[b] < 0 ? Tally.NONE : passes[numbers[a]][numbers[b]];
      }
    }
    return among;
  }

  /** The passes that a player gave or received: the paper's equation 2. */
  public Tally centrality(PlayerId player) {
    int number = index.find(player);
    Tally sum = Tally.NONE;
    for (int other = 0; number >= 0 && other < passes.length; other++) {
      sum = sum.plus(passes[number][other]);
    }
    return sum;
  }

  /** Everyone who had the ball, with weights for centrality and for frequency. */
  public List<PlayerCentrality> players(OutcomeWeights forPasses, OutcomeWeights forPassages) {
    SharedTime time = new SharedTime(matches);
    List<PlayerCentrality> values = new ArrayList<>();
    for (PlayerId player : index.players()) {
      int number = index.find(player);
      values.add(
          new PlayerCentrality(
              time.team(),
              time.named(player),
              time.minutes(player, player),
              forPasses.valueOf(centrality(player)),
              forPassages.valueOf(passages[number]),
              centrality(player).total()));
    }
    return values;
  }

  /** Every pair that exchanged a pass, once, the lower id first. */
  public List<PairValue> pairs(OutcomeWeights weights, PairGoals goals) {
    SharedTime time = new SharedTime(matches);
    List<PlayerId> players = index.players().stream().sorted().toList();
    Tally[][] among = passesAmong(players);
    double least =
        Enough.PAIR_PASSES.least(Stream.of(among).flatMap(Stream::of).toList(), Tally::total);
    List<PairValue> values = new ArrayList<>();
    for (int a = 0; a < among.length; a++) {
      for (int b = a + 1; b < among.length; b++) {
        if (among[a][b].total() > 0) {
          values.add(
              new PairValue(
                  time.team(),
                  time.named(players.get(a)),
                  time.named(players.get(b)),
                  time.minutes(players.get(a), players.get(b)),
                  among[a][b],
                  weights.valueOf(among[a][b]),
                  goals.of(players.get(a), players.get(b)).goals(),
                  among[a][b].total() >= least));
        }
      }
    }
    return values;
  }
}
