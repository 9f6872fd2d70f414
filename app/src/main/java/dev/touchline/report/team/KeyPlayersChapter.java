package dev.touchline.report.team;

import dev.touchline.analysis.Study;
import dev.touchline.analysis.ValueAnalysis;
import dev.touchline.drawing.Width;
import dev.touchline.finding.KeyPlayer;
import dev.touchline.match.PlayerId;
import dev.touchline.report.common.Rankings;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Terms;
import dev.touchline.table.Table;
import dev.touchline.teamwork.Chain;
import dev.touchline.teamwork.MatchRuns;
import dev.touchline.teamwork.PairValue;
import dev.touchline.value.MatchValues;
import dev.touchline.value.PlayerValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Who matters most, by value in goals, and who combines with whom. */
final class KeyPlayersChapter implements Chapter {
  private static final int MOST_PLAYERS = 8;
  private static final int ON_PAGE_ONE = 3;
  private static final int MOST_CHAINS = 6;

  private final TeamSubject subject;
  private final List<KeyPlayer> players;

  KeyPlayersChapter(TeamSubject subject) {
    this.subject = subject;
    ValueAnalysis values = subject.study().values();
    List<MatchValues.PlayerCredit> credits =
        values.valued(subject.matches()).stream()
            .flatMap(
                match ->
                    match
                        .values()
                        .team(match.sheet().sideOf(subject.team()).orElseThrow())
                        .players()
                        .stream())
            .toList();
    players =
        KeyPlayer.among(credits, values.playerModel().worth()).stream()
            .filter(player -> player.goals() > 0)
            .limit(MOST_PLAYERS)
            .toList();
  }

  @Override
  public List<Terms.Term> summary() {
    List<String> best =
        players.stream()
            .limit(ON_PAGE_ONE)
            .map(
                one ->
                    "%s (%s)"
                        .formatted(
                            subject.squad().shortName(one.player()), one.strongest().label()))
            .toList();
    return best.isEmpty()
        ? List.of()
        : List.of(new Terms.Term("Most dangerous", Words.list(best) + "."));
  }

  @Override
  public Section section() {
    List<PairValue> pairs =
        subject.rows(subject.study().teamwork().pairs(subject.matches()), pair -> pair.team().id());
    List<Part> parts = new ArrayList<>(List.of(values()));
    if (!pairs.isEmpty()) {
      parts.add(Rankings.WITHIN_A_TEAM.pairs(pairs));
      parts.add(chains());
    }
    return new Section("Key players", "", parts);
  }

  @Override
  public List<Part> detail() {
    return Rankings.WITHIN_A_TEAM
        .chemistry(subject.study().teamwork().chemistry(subject.study().about(subject.team())))
        .<Part>map(figure -> figure)
        .stream()
        .toList();
  }

  private Listing values() {
    Study study = subject.study();
    Map<PlayerId, PlayerValue> overall =
        subject
            .rows(study.values().players(subject.matches(), study.peers()), PlayerValue::team)
            .stream()
            .collect(Collectors.toMap(PlayerValue::player, one -> one));
    Function<KeyPlayer, Optional<PlayerValue>> valueOf =
        one -> Optional.ofNullable(overall.get(one.player()));
    Table.Builder<KeyPlayer> table =
        Table.of(players)
            .column("Player", one -> subject.squad().name(one.player()))
            .column(
                "Position",
                one -> valueOf.apply(one).map(value -> Words.of(value.position())).orElse(""))
            .number("Minutes", 0, KeyPlayer::minutes)
            .number("Goals added in attack", 2, KeyPlayer::goals);
    KeyPlayer.ATTACKING.stream()
        .filter(part -> players.stream().anyMatch(one -> one.goalsFrom(part) != 0))
        .forEach(
            part -> table.number(Words.capitalised(part.label()), 2, one -> one.goalsFrom(part)));
    table.column(
        "Value per 90",
        one -> valueOf.apply(one).map(value -> Words.signed(value.value().value(), 2)).orElse(""));
    String caption =
        "Goals added is the worth of a player's attacking play in these matches, split into its parts. Value also counts defending and lost balls, and is measured against the competition's average in the position.";
    return new Listing("key-players", "", caption, Width.FULL, table.build())
        .linking("Player", players.stream().map(KeyPlayer::player).toList());
  }

  private Listing chains() {
    List<Chain> repeated =
        subject
            .rows(
                subject
                    .study()
                    .teamwork()
                    .chains(subject.matches(), MatchRuns.SHORTEST_CHAIN, MOST_CHAINS),
                chain -> chain.team().id())
            .stream()
            .filter(Chain::established)
            .toList();
    Table table =
        Table.of(repeated)
            .column(
                "Chain",
                chain ->
                    chain.players().stream()
                        .map(player -> subject.squad().shortName(player.id()))
                        .collect(Collectors.joining(" › ")))
            .column("Times", chain -> chain.occurrences().total())
            .column("Led to a shot", KeyPlayersChapter::ledToShots)
            .number("Goals added", 2, Chain::goalsAdded)
            .build();
    return new Listing(
        "chains",
        "Key chains",
        "The runs that added the most goals, of those that they repeat.",
        Width.HALF,
        table);
  }

  private static int ledToShots(Chain chain) {
    return chain.occurrences().total() - chain.occurrences().loss();
  }
}
