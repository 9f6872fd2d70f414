package dev.touchline.report.team;

import dev.touchline.analysis.TeamworkAnalysis;
import dev.touchline.drawing.Bars;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.history.Tally;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Rankings;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import dev.touchline.teamwork.Chain;
import dev.touchline.teamwork.MatchRuns;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PlayerValue;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who passes to whom, and which of those passes lead to shots. */
final class PassingChapter implements Chapter {
  private static final int MOST_CHAINS = 6;
  private static final int MOST_PAIRS = 12;

  /** Chains are ranked by shots among this many of the most valuable. */
  private static final int CHAINS_CONSIDERED = 500;

  /** Passes in moves that ended in a shot, below which a player or a pair is not singled out. */
  private static final int FEWEST_FOR_A_PLAYER = 15;

  private static final int FEWEST_FOR_A_PAIR = 6;

  private final TeamSubject subject;
  private final TeamworkAnalysis teamwork;
  private final List<PlayerValue> players;
  private final List<PairValue> pairs;

  PassingChapter(TeamSubject subject) {
    this.subject = subject;
    teamwork = subject.study().teamwork();
    players = subject.rows(teamwork.players(subject.matches()), player -> player.team().id());
    pairs = subject.rows(teamwork.pairs(subject.matches()), pair -> pair.team().id());
  }

  @Override
  public List<Finding> findings() {
    return Stream.of(hub(), keyPair()).flatMap(Optional::stream).toList();
  }

  @Override
  public Section section() {
    List<Part> parts = new ArrayList<>();
    if (!pairs.isEmpty()) {
      parts.add(
          new Figure(
              "network",
              "Pass network",
              "The goalkeeper and the ten with the most minutes, each where he has the ball on average. Heavier lines mean more passes.",
              PassFigures.network(players, pairs, subject.squad(), Colour.TEAM, Width.HALF)));
      parts.add(keyPairs());
      parts.add(chains());
    }
    return new Section("Passing", "", parts);
  }

  @Override
  public List<Part> detail() {
    List<Part> parts = new ArrayList<>();
    if (!pairs.isEmpty()) {
      parts.add(Rankings.WITHIN_A_TEAM.players(players));
      parts.add(Rankings.WITHIN_A_TEAM.pairs(pairs));
      Rankings.WITHIN_A_TEAM
          .chemistry(teamwork.chemistry(List.of(subject.team())))
          .ifPresent(parts::add);
      parts.add(squad());
    }
    return parts;
  }

  private Optional<Finding> hub() {
    int all = pairs.stream().mapToInt(pair -> beforeShots(pair.passes())).sum();
    return players.stream()
        .map(PlayerValue::player)
        .max(Comparator.comparingInt(player -> beforeShots(player.id())))
        .filter(player -> beforeShots(player.id()) >= FEWEST_FOR_A_PLAYER)
        .map(
            player ->
                new Finding(
                    Topic.KEY_PLAYER,
                    "Their best moves go through " + player.name() + " more than anyone.",
                    "He gave or received %s in moves that ended in a shot, in %s."
                        .formatted(
                            Words.outOf(beforeShots(player.id()), all, "pass"),
                            Words.count(
                                MatchSheet.withEvents(subject.matches()).size(), "match"))));
  }

  private Optional<Finding> keyPair() {
    return pairs.stream()
        .max(Comparator.comparingInt(pair -> beforeShots(pair.passes())))
        .filter(pair -> beforeShots(pair.passes()) >= FEWEST_FOR_A_PAIR)
        .map(
            pair ->
                new Finding(
                    Topic.KEY_PAIR,
                    Words.names(pair) + " combine most in moves that end in a shot.",
                    "%s between them came in such moves."
                        .formatted(
                            Words.outOf(
                                beforeShots(pair.passes()), pair.passes().total(), "pass"))));
  }

  private int beforeShots(PlayerId player) {
    return pairs.stream()
        .filter(pair -> pair.first().id().equals(player) || pair.second().id().equals(player))
        .mapToInt(pair -> beforeShots(pair.passes()))
        .sum();
  }

  private static int beforeShots(Tally tally) {
    return tally.total() - tally.loss();
  }

  /** By the shots that they led to or, while those are too few to rank them, by passes. */
  private Figure keyPairs() {
    boolean byShots = keyPair().isPresent();
    List<Bars.Bar> bars =
        pairs.stream()
            .map(
                pair -> {
                  int all = pair.passes().total();
                  int counted = byShots ? beforeShots(pair.passes()) : all;
                  return new Bars.Bar(
                      Words.names(pair), "", counted, counted + (byShots ? " of " + all : ""));
                })
            .sorted(Comparator.comparingDouble(Bars.Bar::value).reversed())
            .limit(MOST_PAIRS)
            .toList();
    return new Figure(
        "key-pairs",
        "Key pairs",
        "Their passes to each other"
            + (byShots ? " in moves that ended in a shot, out of all of them." : "."),
        Bars.draw(bars, Colour.TEAM, Width.HALF));
  }

  /** By the shots that they led to, and then by how often they ran. */
  private Listing chains() {
    List<Chain> all =
        teamwork.chains(subject.matches(), MatchRuns.SHORTEST_CHAIN, CHAINS_CONSIDERED);
    List<Chain> repeated =
        subject.rows(all, chain -> chain.team().id()).stream()
            .filter(chain -> chain.occurrences().total() > 1)
            .sorted(
                Comparator.comparingInt((Chain chain) -> -beforeShots(chain.occurrences()))
                    .thenComparingInt(chain -> -chain.occurrences().total()))
            .limit(MOST_CHAINS)
            .toList();
    Table table =
        Table.of(repeated)
            .column(
                "Chain",
                chain ->
                    chain.players().stream()
                        .map(player -> player.name())
                        .collect(Collectors.joining(" › ")))
            .column("Times", chain -> chain.occurrences().total())
            .column("Led to a shot", chain -> beforeShots(chain.occurrences()))
            .column("Led to a goal", chain -> chain.occurrences().goal())
            .build();
    return new Listing(
        "chains",
        "Key chains",
        "Runs that they repeated, those that led to the most shots first.",
        Width.FULL,
        table);
  }

  private Listing squad() {
    Table table =
        Table.of(players)
            .column("Player", one -> one.player().name())
            .number("Minutes", 0, PlayerValue::minutes)
            .column("Passes given or received", PlayerValue::passes)
            .column("In moves that ended in a shot", one -> beforeShots(one.player().id()))
            .number("Value of his passes", 1, PlayerValue::centrality)
            .number("Value of his moves", 1, PlayerValue::frequency)
            .build();
    return new Listing("squad", "Everyone who had the ball", "", Width.FULL, table)
        .linking("Player", players.stream().map(one -> one.player().id()).toList());
  }
}
