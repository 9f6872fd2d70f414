package dev.touchline.results;

import dev.touchline.analysis.Study;
import dev.touchline.formation.habit.CoachHabits;
import dev.touchline.formation.habit.Habit;
import dev.touchline.formation.habit.TeamHabits;
import dev.touchline.formation.habit.UsualShape;
import dev.touchline.formation.position.PositionAccount;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What is pooled over matches: habits, usual shapes and positions. */
public final class HabitResults {
  public static final Setting<Boolean> NEXT =
      Setting.flag("--next", "Only the likeliest change in each situation.");

  public static final Setting<String> COACH =
      Setting.text("--coach", "Only the coaches whose name holds this.");

  private static final Columns<Habit> HABIT =
      new Columns<Habit>()
          .text("situation", "", habit -> habit.situation().label())
          .text("habit", "", Habit::kind)
          .text("from", "", Habit::from)
          .text("formation", "", Habit::formation)
          .count("matches", "in which it happened", Habit::matches)
          .count("out_of", "in which it could have", Habit::outOf)
          .text("summary", "", Habit::sentence)
          .number("norm", 2, "the share of such matches in which the others did it", Habit::norm)
          .number("p_value", 4, "of doing it so often at the others' rate", Habit::pValue)
          .flag("distinctive", "done twice or more, with p below 0.01", Habit::isDistinctive);

  public static final Result<Habit> HABITS =
      Result.of(
              "formations habits --by team",
              "What each team does when ahead, behind, at half-time and by opponent.",
              Needs.NOTHING,
              (study, request) ->
                  study.formations().habits(study.matches()).stream()
                      .flatMap(
                          team ->
                              (request.get(NEXT) ? team.likeliestChanges() : team.habits())
                                  .stream())
                      .toList(),
              new Columns<Habit>().team(Habit::team).and(habit -> habit, HABIT).vendor())
          .with(NEXT);

  public static final Result<ItemOf<CoachHabits, Habit>> COACHES =
      Result.of(
              "formations habits --by coach",
              "What each coach does in each situation, across clubs and seasons.",
              Needs.NOTHING,
              (study, request) -> ItemOf.all(coaches(study, request), CoachHabits::habits),
              new Columns<ItemOf<CoachHabits, Habit>>()
                  .text("coach", "", row -> row.whole().coach())
                  .count("clubs", "", row -> row.whole().teams().size())
                  .and(ItemOf::item, HABIT))
          .with(COACH)
          .inEverySeason();

  /** A player's minutes at one position for one team. */
  public record PositionMinutes(
      TeamId team, PlayerId player, Position position, double minutes, boolean main) {}

  public static final Result<PositionMinutes> POSITIONS =
      Result.of(
          "formations positions",
          "Each player's minutes at each position.",
          Needs.NOTHING,
          (study, request) -> positions(study),
          new Columns<PositionMinutes>()
              .team(PositionMinutes::team)
              .player(PositionMinutes::player)
              .text("position", "", PositionMinutes::position)
              .number("minutes", 0, "", PositionMinutes::minutes)
              .flag(
                  "main",
                  "the first that the user gave, else the longest played",
                  PositionMinutes::main)
              .vendor());

  public static final Result<ItemOf<TeamHabits, UsualShape>> STYLE =
      Result.of(
          "formations style",
          "Each team's shapes, with its share of the ball, directness and flanks in them.",
          Needs.NOTHING,
          (study, request) ->
              ItemOf.all(study.formations().habits(study.matches()), TeamHabits::shapes),
          new Columns<ItemOf<TeamHabits, UsualShape>>()
              .team(row -> row.whole().team())
              .text("phase", "", row -> row.item().phase())
              .text("formation", "", row -> row.item().formation())
              .count("matches", "", row -> row.item().matches())
              .count("out_of", "", row -> row.whole().matches())
              .number("minutes", 0, "", row -> row.item().minutes())
              .number("ball_share", 2, "", row -> row.item().style().ballShare())
              .number(
                  "directness",
                  2,
                  "the forward share of the ball's travel",
                  row -> row.item().style().directness())
              .number("left_share", 2, "", row -> row.item().style().leftShare())
              .number("right_share", 2, "", row -> row.item().style().rightShare())
              .vendor());

  static final List<Result<?>> ALL = List.of(HABITS, COACHES, STYLE, POSITIONS);

  private HabitResults() {}

  /** With a team in question, its coaches are followed to the competition's other clubs. */
  private static List<CoachHabits> coaches(Study study, Request request) {
    String wanted = request.find(COACH).orElse("").toLowerCase(Locale.ROOT);
    return study
        .formations()
        .coaches(study.team().isPresent() ? study.peers() : study.matches())
        .stream()
        .filter(coach -> study.team().map(coach.teams()::contains).orElse(true))
        .filter(coach -> coach.coach().toLowerCase(Locale.ROOT).contains(wanted))
        .toList();
  }

  private static List<PositionMinutes> positions(Study study) {
    List<PositionMinutes> rows = new ArrayList<>();
    study.formations().positions(study.matches()); // In one pass, rather than once for each team.
    for (TeamId team : study.teams()) {
      PositionAccount account =
          new PositionAccount(
              study.formations().positions(team, study.matchesOf(team)),
              study.baseline().corrections());
      for (PlayerId player : account.players()) {
        for (Position position : account.ranked(player)) {
          double minutes = account.minutes(player).getOrDefault(position, 0.0);
          rows.add(
              new PositionMinutes(
                  team, player, position, minutes, position == account.main(player)));
        }
      }
    }
    return rows;
  }
}
