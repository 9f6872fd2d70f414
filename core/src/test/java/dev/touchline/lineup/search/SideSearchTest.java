package dev.touchline.lineup.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.touchline.match.PlayerId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.ojalgo.optimisation.Expression;
import org.ojalgo.optimisation.ExpressionsBasedModel;
import org.ojalgo.optimisation.Variable;
import org.ojalgo.optimisation.integer.IntegerStrategy;

class SideSearchTest {
  private static final String[] LINES = {"goalkeeper", "defender", "midfielder", "forward"};
  private static final int[] FEWEST = {1, 3, 3, 1};
  private static final int[] MOST = {1, 5, 5, 3};

  /** A random squad in which some players can fill two lines and some pairs have never met. */
  private static final class Squad {
    final List<PlayerId> players;
    final int[] lines;
    final double[][] pair;
    final boolean[][] linked;

    Squad(int size, long seed, double lowestValue) {
      Random random = new Random(seed);
      players = ids(size);
      lines = new int[size];
      pair = new double[size][size];
      linked = new boolean[size][size];
      for (int a = 0; a < size; a++) {
        lines[a] = a < 2 ? 1 : (2 << (a % 3)) | (random.nextInt(5) == 0 ? 4 : 0);
        for (int b = 0; b < a; b++) {
          linked[a][b] = random.nextInt(4) > 0;
          linked[b][a] = linked[a][b];
          pair[a][b] = linked[a][b] ? lowestValue + Math.exp(random.nextGaussian()) : 0;
          pair[b][a] = pair[a][b];
        }
      }
    }

    SideValue value(double beta) {
      return SideValue.ofPairs(players, pair).aligned(beta, linked);
    }

    /** Equations 4 and 5 as printed: each pair, plus β times the pairs that overlap it. */
    double asPrinted(int[] side, double beta) {
      List<int[]> pairs = new ArrayList<>();
      for (int a : side) {
        Arrays.stream(side)
            .filter(b -> b < a && linked[a][b])
            .forEach(b -> pairs.add(new int[] {a, b}));
      }
      double total = 0;
      for (int[] one : pairs) {
        total += pair[one[0]][one[1]];
        for (int[] other : pairs) {
          boolean first = one[0] == other[0] || one[0] == other[1];
          boolean second = one[1] == other[0] || one[1] == other[1];
          total += first != second ? beta * pair[other[0]][other[1]] : 0;
        }
      }
      return total;
    }

    boolean legal(int[] side, int next, int[] counts) {
      if (next == side.length) {
        return IntStream.range(0, 4).allMatch(line -> counts[line] >= FEWEST[line]);
      }
      for (int line = 0; line < 4; line++) {
        int[] more = counts.clone();
        more[line]++;
        if ((lines[side[next]] & (1 << line)) != 0
            && more[line] <= MOST[line]
            && legal(side, next + 1, more)) {
          return true;
        }
      }
      return false;
    }

    List<Double> enumerate(double beta, int required) {
      List<Double> values = new ArrayList<>();
      for (int bits = 0; bits < 1 << lines.length; bits++) {
        if (Integer.bitCount(bits) == 11 && (bits & required) == required) {
          int chosen = bits;
          int[] side =
              IntStream.range(0, lines.length).filter(i -> (chosen & (1 << i)) != 0).toArray();
          if (legal(side, 0, new int[4])) {
            values.add(asPrinted(side, beta));
          }
        }
      }
      values.sort(Comparator.reverseOrder());
      return values;
    }
  }

  @Test
  void theBestFiveSidesAreThoseOfEnumeration() {
    for (int seed = 0; seed < 40; seed++) {
      Squad squad = new Squad(14 + seed % 3, seed, seed % 2 == 0 ? 0 : -1);
      double beta = seed % 4 * 0.05;
      boolean locked = seed % 5 == 0;
      Set<PlayerId> mustPlay =
          locked ? Set.of(squad.players.get(1), squad.players.get(7)) : Set.of();

      List<Eleven> found = SideSearch.find(squad.value(beta), slots(squad.lines), mustPlay, 5);

      List<Double> expected = squad.enumerate(beta, locked ? (1 << 1) | (1 << 7) : 0);
      for (int rank = 0; rank < 5; rank++) {
        assertThat(found.get(rank).value()).isCloseTo(expected.get(rank), within(1e-8));
        assertThat(found.get(rank).players()).hasSize(11).containsAll(mustPlay);
      }
    }
  }

  @Test
  void withoutAlignmentTheBestSideIsThatOfTheLinearisedProgramme() {
    for (int seed = 0; seed < 4; seed++) {
      Squad squad = new Squad(16, seed, seed % 2 == 0 ? 0 : -1);

      Eleven found = best(squad.value(0), slots(squad.lines));

      assertThat(found.value()).isCloseTo(programme(squad).maximise().getValue(), within(1e-5));
    }
  }

  @Test
  void whenAllPairsAreLinkedAlignmentOnlyScalesTheValue() {
    Squad squad = new Squad(20, 1, 0);
    Arrays.stream(squad.linked).forEach(row -> Arrays.fill(row, true));

    Eleven plain = best(squad.value(0), slots(squad.lines));
    Eleven aligned = best(squad.value(0.05), slots(squad.lines));

    assertThat(aligned.players()).isEqualTo(plain.players());
    assertThat(aligned.value()).isCloseTo((1 + 18 * 0.05) * plain.value(), within(1e-9));
  }

  @Test
  void equalPlayersArePickedInOrder() {
    int[] lines = {1, 1, 2, 2, 2, 2, 2, 2, 4, 4, 4, 4, 4, 8, 8};
    List<Slot> slots = slots(lines);

    Eleven side = best(SideValue.ofPlayers(ids(15), player -> 0), slots);

    assertThat(side.players())
        .extracting(PlayerId::id)
        .containsExactly("0", "2", "3", "4", "5", "6", "8", "9", "10", "11", "13");
  }

  @Test
  void aSquadThatCannotFieldASideGetsTheReason() {
    refused(new int[] {1, 2, 2, 2}, 0, "4 players are available and 11 are needed");
    refused(
        new int[] {1, 2, 2, 4, 4, 4, 4, 4, 8, 8, 8},
        0,
        "2 defenders are available and at least 3 are needed");
    refused(
        new int[] {2, 2, 2, 2, 4, 4, 4, 4, 8, 8, 8},
        0,
        "0 goalkeepers are available and at least 1 is needed");
    refused(
        new int[] {1, 2, 2, 2, 4, 4, 4, 8, 8, 8, 8},
        0,
        "6 defenders or midfielders are available and at least 7 are needed");
    refused(
        new int[] {1, 1, 2, 2, 2, 2, 4, 4, 4, 4, 8, 8},
        2,
        "2 goalkeepers must play and there is room for 1");
  }

  private static void refused(int[] lines, int mustPlay, String reason) {
    SideValue value = SideValue.ofPlayers(ids(lines.length), player -> 0);
    assertThat(SideSearch.find(value, slots(lines), ids(mustPlay), 1)).isEmpty();
    assertThat(SideSearch.shortage(value.squad(), slots(lines), ids(mustPlay))).isEqualTo(reason);
  }

  private static Eleven best(SideValue value, List<Slot> slots) {
    return SideSearch.find(value, slots, Set.of(), 1).get(0);
  }

  private static List<PlayerId> ids(int size) {
    return IntStream.range(0, size).mapToObj(i -> new PlayerId("test", "" + i)).toList();
  }

  private static List<Slot> slots(int[] lines) {
    List<PlayerId> players = ids(lines.length);
    List<Slot> slots = new ArrayList<>();
    for (int line = 0; line < 4; line++) {
      Map<PlayerId, Fit> fit = new HashMap<>();
      for (int player = 0; player < lines.length; player++) {
        if ((lines[player] & (1 << line)) != 0) {
          fit.put(players.get(player), Fit.plain(1));
        }
      }
      for (int place = 0; place < MOST[line]; place++) {
        slots.add(new Slot(LINES[line], fit, place >= FEWEST[line]));
      }
    }
    return slots;
  }

  private static ExpressionsBasedModel programme(Squad squad) {
    ExpressionsBasedModel model = new ExpressionsBasedModel();
    model.options.integer(IntegerStrategy.DEFAULT.withParallelism(() -> 1));
    Expression eleven = model.addExpression().level(11);
    List<Expression> lines =
        IntStream.range(0, 4)
            .mapToObj(line -> model.addExpression().lower(FEWEST[line]).upper(MOST[line]))
            .toList();
    List<Variable> picked = new ArrayList<>();
    for (int a = 0; a < squad.lines.length; a++) {
      Variable player = model.addVariable().binary();
      picked.add(player);
      eleven.set(player, 1);
      Expression oneRole = model.addExpression().level(0).set(player, -1);
      for (int line = 0; line < 4; line++) {
        if ((squad.lines[a] & (1 << line)) != 0) {
          Variable role = model.addVariable().lower(0).upper(1);
          oneRole.set(role, 1);
          lines.get(line).set(role, 1);
        }
      }
      for (int b = 0; b < a; b++) {
        Variable both = model.addVariable().lower(0).upper(1).weight(squad.pair[a][b]);
        model.addExpression().upper(0).set(both, 1).set(player, -1);
        model.addExpression().upper(0).set(both, 1).set(picked.get(b), -1);
        model.addExpression().lower(-1).set(both, 1).set(player, -1).set(picked.get(b), -1);
      }
    }
    return model;
  }
}
