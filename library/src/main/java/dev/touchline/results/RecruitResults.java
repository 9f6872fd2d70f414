package dev.touchline.results;

import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Market;
import dev.touchline.analysis.Shortlist;
import dev.touchline.analysis.Study;
import dev.touchline.history.Teammate;
import dev.touchline.match.Biography;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.recruit.Improvement;
import dev.touchline.recruit.Prospect;
import dev.touchline.recruit.ProspectFilter;
import dev.touchline.recruit.Recognition;
import java.util.List;
import java.util.Optional;

/** Players of any league in scope: who plays alike, and who would improve a side. */
public final class RecruitResults {
  public static final Setting<String> PLAYER =
      Setting.text("--player", "Only for this player, by id or name.");
  public static final Setting<Integer> MOST =
      Setting.count("--top", 10, 1, "How many for each player.");
  public static final Setting<Double> MINUTES =
      Setting.number(
          "--min-minutes",
          null,
          "Only players with this many; by default 450, or half the most that anybody has.");
  public static final Setting<Integer> YOUNGEST =
      Setting.count("--min-age", null, 0, "Only players this old or older.");
  public static final Setting<Integer> OLDEST =
      Setting.count("--max-age", null, 0, "Only players this old or younger.");
  public static final Setting<Biography.Foot> FOOT =
      Setting.choice("--foot", Biography.Foot.class, null, "Only players who prefer it.");
  public static final Setting<String> POSITION =
      Setting.text("--position", "Only players whose main position it is, such as left-back.");

  private static final Columns<Prospect> PROSPECT =
      new Columns<Prospect>()
          .text("position", "", Prospect::position)
          .count("age", "at the last match in scope", Prospect::age)
          .text("foot", "", Prospect::foot)
          .number("minutes", 0, "", Prospect::minutes)
          .text("club", "the latest", player -> player.team().name())
          .text("competition", "", player -> player.competition().name());

  public static final Result<Market.Alike> SIMILAR =
      Result.of(
              "recruit similar",
              "The players who do the most similar things in the likest places, in any league in scope.",
              Needs.EVENTS,
              RecruitResults::similar,
              new Columns<Market.Alike>()
                  .text("player_id", "", row -> row.player().id())
                  .text("other_id", "the rest describes this player", row -> row.other().id())
                  .number(
                      "similarity",
                      2,
                      "1 for the same style, 0 for no likeness",
                      Market.Alike::similarity)
                  .text("name", "", row -> row.player().name())
                  .text("other_name", "", row -> row.other().name())
                  .and(Market.Alike::other, PROSPECT)
                  .vendor(row -> row.player().id())
                  .text("other_vendor", "", row -> row.other().id().vendor()))
          .with(PLAYER, MOST, MINUTES, YOUNGEST, OLDEST, FOOT, POSITION)
          .acrossCompetitions();

  public static final Setting<String> REPLACE =
      Setting.text(
          "--replace",
          "A player who is leaving: only those who play there, against the side without.");
  public static final Setting<Integer> LISTED = Setting.count("--top", 20, 1, "How many.");

  public static final Result<Improvement> FIT =
      Result.of(
              "recruit fit",
              "Who would most improve the best eleven of --team, from any league in scope.",
              Needs.EVENTS,
              RecruitResults::fit,
              new Columns<Improvement>()
                  .text("player_id", "", row -> row.player().id())
                  .text("name", "", row -> row.player().name())
                  .estimate("gain", 3, "goal difference a match", row -> row.side().goals())
                  .text("plays", "position in the new side", Improvement::position)
                  .text(
                      "replaces",
                      "",
                      row -> row.side().out().stream().map(Teammate::name).collect(joining(", ")))
                  .number(
                      "chemistry",
                      3,
                      "goals per 90 predicted from passes with the other ten",
                      Improvement::chemistry)
                  .number(
                      "against_replaced",
                      3,
                      "the gain over the side with that player",
                      Improvement::againstDeparted)
                  .and(Improvement::player, PROSPECT)
                  .vendor(row -> row.player().id()))
          .with(REPLACE, LISTED, MINUTES, YOUNGEST, OLDEST, FOOT, POSITION)
          .acrossCompetitions();

  public static final Setting<Double> HALF_SEASON_MINUTES =
      Setting.number("--min-minutes", 720.0, "In each half.");

  public static final Result<Recognition> RECOGNITION =
      Result.of(
              "backtest similar",
              "How often a player's other half-season, under a new id, is the likest.",
              Needs.EVENTS,
              (study, request) ->
                  List.of(
                      study
                          .recruitment()
                          .market(study.peers())
                          .recognition(request.get(HALF_SEASON_MINUTES))),
              new Columns<Recognition>()
                  .count("candidates", "half-seasons", Recognition::candidates)
                  .count("cases", "those with both halves", Recognition::cases)
                  .number("first", 3, "share found first", Recognition::first)
                  .number("among_ten", 3, "", Recognition::amongTen))
          .with(HALF_SEASON_MINUTES);

  static final List<Result<?>> ALL = List.of(SIMILAR, FIT, RECOGNITION);

  private RecruitResults() {}

  private static List<Market.Alike> similar(Study study, Request request) {
    Study everybody = study.with(study.scope().withTeam(null));
    Market market = everybody.recruitment().market(everybody.matches());
    ProspectFilter filter = filter(request);
    Optional<PlayerId> named = request.find(PLAYER).map(study.names()::player);
    List<PlayerId> subjects =
        named
            .map(List::of)
            .orElseGet(
                () ->
                    market
                        .admitted(
                            new ProspectFilter(filter.fewestMinutes(), null, null, null, null))
                        .stream()
                        .filter(player -> study.team().map(player.team().id()::equals).orElse(true))
                        .map(Prospect::id)
                        .toList());
    if (!market.lackingQualifiers().isEmpty()) {
      request.remark(
          "Left out until they are imported again, as styles need more than was stored: "
              + market.lackingQualifiers().size()
              + " matches (see touchline quality).");
    }
    if (market.players().stream().map(player -> player.id().vendor()).distinct().count() > 1) {
      request.remark("Vendors record play differently, so likeness across two of them is rougher.");
    }
    List<Market.Alike> found = market.similar(subjects, filter, request.get(MOST));
    if (found.isEmpty()) {
      request.remark(
          "Nobody was found: a style needs 45 minutes, in matches in which regulars play twice, and the filters must leave somebody.");
    }
    return found;
  }

  private static List<Improvement> fit(Study study, Request request) {
    Optional<PlayerId> replaced =
        study
            .team()
            .flatMap(team -> request.find(REPLACE).map(name -> study.names().player(name, team)));
    Shortlist shortlist =
        Shortlist.of(
            study,
            study.with(study.scope().withTeam(null).withLast(null).withVenue(null)),
            filter(request),
            replaced);
    shortlist.cautions().forEach(request::remark);
    if (shortlist.improvements().isEmpty()) {
      request.remark("Nobody who passes the filters would get into the side.");
    }
    return shortlist.improvements().stream().limit(request.get(LISTED)).toList();
  }

  private static ProspectFilter filter(Request request) {
    return new ProspectFilter(
        request.find(MINUTES).orElse(null),
        request.find(YOUNGEST).orElse(null),
        request.find(OLDEST).orElse(null),
        request.find(FOOT).orElse(null),
        request.find(POSITION).map(Position::parse).orElse(null));
  }
}
