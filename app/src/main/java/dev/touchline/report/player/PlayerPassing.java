package dev.touchline.report.player;

import dev.touchline.analysis.Study;
import dev.touchline.analysis.TeamworkAnalysis;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.history.Career;
import dev.touchline.history.Teammate;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Facts;
import dev.touchline.report.page.Facts.Fact;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import dev.touchline.teamwork.PairValue;
import dev.touchline.teamwork.PlayerValue;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** A player's part in the passing of the team that named him last. */
final class PlayerPassing {

  private final PlayerId player;
  private final TeamSheet club;
  private final SquadLabels squad;
  private final List<PlayerValue> teammates;
  private final List<PairValue> busiestPairs;

  PlayerPassing(Study study, Career career) {
    club = career.latest().team();
    player = career.id();
    TeamId team = career.latest().team().id();
    List<MatchSheet> matches = career.matches();
    TeamworkAnalysis teamwork = study.teamwork();
    squad = new SquadLabels(team, matches);
    teammates =
        teamwork.players(matches).stream().filter(one -> one.team().id().equals(team)).toList();
    busiestPairs =
        teamwork.pairs(matches).stream()
            .filter(pair -> pair.team().id().equals(team) && pair.passes().total() > 0)
            .filter(pair -> pair.first().id().equals(player) || pair.second().id().equals(player))
            .sorted(Comparator.comparingInt(pair -> -pair.passes().total()))
            .toList();
  }

  Section section() {
    return new Section(
        "Partners at " + club.name(),
        "Centrality counts his passes, given or received, and frequency the passages of play that he was in. Both weigh each by how its passage ended.",
        busiestPairs.isEmpty() ? List.of() : List.of(facts(), network(), partners()));
  }

  private Facts facts() {
    PlayerValue own =
        teammates.stream()
            .filter(one -> one.player().id().equals(player))
            .findFirst()
            .orElseThrow();
    return new Facts(
        List.of(
            ranked("Passes given or received", 0, own, PlayerValue::passes),
            ranked("Centrality", 1, own, PlayerValue::centrality),
            ranked("Frequency", 1, own, PlayerValue::frequency)));
  }

  private Fact ranked(
      String meaning, int decimals, PlayerValue own, ToDoubleFunction<PlayerValue> measure) {
    double value = measure.applyAsDouble(own);
    long above = teammates.stream().filter(other -> measure.applyAsDouble(other) > value).count();
    return new Fact(
        Words.decimal(value, decimals), meaning + ", no. " + (above + 1) + " in the team");
  }

  private Figure network() {
    List<PlayerValue> shown =
        teammates.stream()
            .filter(
                one -> one.player().id().equals(player) || partnerIds().contains(one.player().id()))
            .toList();
    return new Figure(
        Words.slug("partner map " + club.id().id()),
        "Whom he passes with",
        "Each player where he has the ball on average, attacking to the right. Heavier lines mean more passes.",
        PassFigures.network(shown, busiestPairs, squad, Colour.TEAM, Width.HALF));
  }

  private Listing partners() {
    Table table =
        Table.of(busiestPairs)
            .column("Partner", pair -> partnerIn(pair).name())
            .number("Minutes together", 0, PairValue::minutes)
            .column("Passes", pair -> pair.passes().total())
            .column("Before a shot", pair -> pair.passes().total() - pair.passes().loss())
            .number("Value", 1, PairValue::value)
            .build();
    return new Listing(
            Words.slug("partners " + club.id().id()), "All partners", "", Width.HALF, table)
        .linking("Partner", partnerIds());
  }

  private List<PlayerId> partnerIds() {
    return busiestPairs.stream().map(pair -> partnerIn(pair).id()).toList();
  }

  private Teammate partnerIn(PairValue pair) {
    return pair.first().id().equals(player) ? pair.second() : pair.first();
  }
}
