package dev.touchline.results;

import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.ForecastAnalysis;
import dev.touchline.analysis.Names;
import dev.touchline.forecast.Fixture;
import dev.touchline.forecast.Forecast;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.Advice;
import dev.touchline.lineup.Lineup;
import dev.touchline.lineup.Pick;
import dev.touchline.lineup.PositionStrength;
import dev.touchline.lineup.Substitutions;
import dev.touchline.lineup.prediction.Prediction;
import dev.touchline.lineup.shape.ShapeEleven;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.table.Table;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The columns of sides that are picked, predicted and forecast. Their commands need a team. */
public final class LineupResults {
  static final Columns<Forecast.Outlook> OUTLOOK =
      new Columns<Forecast.Outlook>()
          .number("passes", 0, "attempted in open play", Forecast.Outlook::passes)
          .number("shots", 1, "", Forecast.Outlook::shots)
          .number("shots_on_target", 1, "", Forecast.Outlook::shotsOnTarget)
          .number("goals", 2, "", Forecast.Outlook::goals)
          .number("p_win", 3, "", Forecast.Outlook::win)
          .number("p_draw", 3, "", Forecast.Outlook::draw)
          .number("p_loss", 3, "", Forecast.Outlook::loss);

  private static final Columns<Lineup> DIFFERENCES =
      new Columns<Lineup>()
          .count("changes", "", side -> side.in().size())
          .text("in", "", side -> names(side.in()))
          .text("out", "", side -> names(side.out()))
          .number("value", 2, "", Lineup::value)
          .number("gain", 2, "in the objective's units", Lineup::gain)
          .estimate("goal_gain", 2, "goals a match", Lineup::goals)
          .flag("told_apart", "whether that interval leaves out 0", Lineup::isDistinct)
          .text("formation", "", Lineup::formation)
          .flag("makeshift", "has someone out of position or untried", Lineup::isMakeshift);

  private static final Columns<Lineup> PLAYERS =
      new Columns<Lineup>().playerIds(Lineup::players).vendor(side -> side.players().get(0));

  /** Sides by how they differ from the one that they are compared with. */
  public static final Columns<Lineup> CHANGES = DIFFERENCES.and(side -> side, PLAYERS);

  public static final Columns<ForecastAnalysis.Option> OPTIONS =
      new Columns<ForecastAnalysis.Option>()
          .and(ForecastAnalysis.Option::side, DIFFERENCES)
          .and(ForecastAnalysis.Option::outlook, OUTLOOK)
          .number("points", 3, "", option -> option.outlook().points())
          .and(ForecastAnalysis.Option::side, PLAYERS);

  public static final Columns<PositionStrength> POSITIONS =
      new Columns<PositionStrength>()
          .player(row -> row.pick().player().id())
          .text("position", "", row -> row.pick().position())
          .number("against_typical", 2, "", PositionStrength::againstTypical)
          .text("cover", "", row -> row.without().map(side -> names(side.in())).orElse("none"))
          .number("gain_if_out", 2, "", row -> row.without().map(Lineup::gain).orElse(Double.NaN))
          .vendor(row -> row.pick().player().id());

  public static final Columns<Substitutions.Plan> SUBSTITUTIONS =
      new Columns<Substitutions.Plan>()
          .count("changes", "", plan -> plan.on().size())
          .text("in", "", plan -> names(plan.on()))
          .text("out", "", plan -> names(plan.off()))
          .text("formation", "", Substitutions.Plan::formation)
          .estimate("gain", 2, "goals in the time left", Substitutions.Plan::goals)
          .number("p_win", 3, "", plan -> plan.ending().win())
          .number("p_draw", 3, "", plan -> plan.ending().draw())
          .number("p_loss", 3, "", plan -> plan.ending().loss())
          .number("points", 3, "", plan -> plan.ending().points());

  public static final Columns<ShapeEleven.Link> SHAPE_PAIRS =
      new Columns<ShapeEleven.Link>()
          .text("player_a", "", link -> link.first().player().id())
          .text("player_b", "", link -> link.second().player().id())
          .playerName("name_a", link -> link.first().player().id())
          .playerName("name_b", link -> link.second().player().id())
          .text("position_a", "", link -> link.first().position())
          .text("position_b", "", link -> link.second().position())
          .number("value", 2, "", ShapeEleven.Link::value)
          .vendor(link -> link.first().player().id());

  private LineupResults() {}

  public static Table side(Advice advice) {
    Lineup side = advice.best();
    return new Columns<Pick>()
        .text("player_id", "", pick -> pick.player().id())
        .text("name", "", pick -> pick.player().name())
        .text("position", "", Pick::position)
        .number("minutes", 0, "", Pick::minutes)
        .flag("stand_in", "out of position", Pick::standIn)
        .number("side_value", 2, "", pick -> side.value())
        .vendor(pick -> pick.player().id())
        .text("formation", "", pick -> side.formation())
        .estimate("gain", 2, "goals a match over the usual side", pick -> side.goals())
        .text("reason", "for a surprise", advice::reasonFor)
        .of(side.picks());
  }

  public static Table prediction(Prediction prediction, Names names) {
    Map<PlayerId, String> positions = new HashMap<>();
    Pick.of(prediction.side()).forEach(pick -> positions.put(pick.player().id(), pick.position()));
    return new Columns<Prediction.Chance>()
        .player(chance -> chance.player().id())
        .number("probability", 2, "of starting", Prediction.Chance::probability)
        .flag("likely", "in the likeliest eleven", Prediction.Chance::likely)
        .vendor(chance -> chance.player().id())
        .text("position", "in that eleven", chance -> positions.get(chance.player().id()))
        .of(prediction.chances(), names);
  }

  public static Table seats(ShapeEleven eleven, Names names) {
    return new Columns<ShapeEleven.Seat>()
        .player(seat -> seat.pick().player().id())
        .text("position", "", seat -> seat.pick().position())
        .text("formation", "", seat -> eleven.shape().formation())
        .number("x", 1, "", seat -> seat.pick().place().x())
        .number("y", 1, "", seat -> seat.pick().place().y())
        .number("minutes_in_role", 0, "", ShapeEleven.Seat::minutesInRole)
        .flag("stand_in", "out of position", seat -> seat.pick().standIn())
        .number("side_value", 2, "", seat -> eleven.value())
        .vendor(seat -> seat.pick().player().id())
        .of(eleven.seats(), names);
  }

  public static Table forecast(
      Fixture.Entry home, Fixture.Entry away, Forecast forecast, Names names) {
    Function<Side, Fixture.Entry> entry = side -> side == Side.HOME ? home : away;
    return new Columns<Side>()
        .team(side -> entry.apply(side).team())
        .text("side", "", side -> side)
        .and(forecast::of, OUTLOOK)
        .playerIds(side -> entry.apply(side).eleven())
        .vendor()
        .of(List.of(Side.values()), names);
  }

  private static String names(List<Teammate> players) {
    return players.stream().map(Teammate::name).collect(joining(", "));
  }
}
