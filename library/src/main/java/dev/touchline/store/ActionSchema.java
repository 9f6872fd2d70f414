package dev.touchline.store;

import static dev.touchline.store.ActionColumn.cell;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.store.ActionColumn.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/**
 * The columns of an action that fit in 32 bits, which drive its writing, reading and fingerprint. A
 * field added to {@link Qualifiers} does not compile until it has a column here.
 */
final class ActionSchema {
  private static final List<ActionColumn> ALL = new ArrayList<>();

  private static final ActionColumn PERIOD = whole("period", Action::period);

  private static final Word<Side> SIDE =
      new Word<>(ALL, "side", Side.values(), a -> cell(a.side()));
  private static final Word<Action.Type> TYPE =
      new Word<>(ALL, "type", Action.Type.values(), a -> cell(a.type()));
  private static final Word<Action.Result> RESULT =
      new Word<>(ALL, "result", Action.Result.values(), a -> cell(a.result()));
  private static final Word<Action.Restart> RESTART =
      new Word<>(ALL, "restart", Action.Restart.values(), a -> cell(a.restart()));
  private static final ActionColumn X = measure("x", a -> cell(a.x()));
  private static final ActionColumn Y = measure("y", a -> cell(a.y()));
  private static final ActionColumn END_X = measure("end_x", a -> cell(a.endX()));
  private static final ActionColumn END_Y = measure("end_y", a -> cell(a.endY()));
  private static final ActionColumn EXPECTED_GOALS =
      measure("expected_goals", a -> cell(a.expectedGoals()));

  /** The players' columns and the event's id follow these, which keeps the order of format 1. */
  static final int BEFORE_PLAYERS = ALL.size();

  private static final Word<Qualifiers.Subtype> SUBTYPE =
      new Word<>(ALL, "subtype", Qualifiers.Subtype.values(), a -> cell(a.qualifiers().subtype()));
  private static final Word<Qualifiers.BodyPart> BODY_PART =
      new Word<>(
          ALL, "body_part", Qualifiers.BodyPart.values(), a -> cell(a.qualifiers().bodyPart()));
  private static final ActionColumn CROSS = flag("is_cross", a -> cell(a.qualifiers().isCross()));
  private static final ActionColumn THROUGH_BALL =
      flag("is_through_ball", a -> cell(a.qualifiers().isThroughBall()));
  private static final ActionColumn INTERCEPTION =
      flag("is_interception", a -> cell(a.qualifiers().isInterception()));
  private static final ActionColumn COUNTER_ATTACK =
      flag("is_counter_attack", a -> cell(a.qualifiers().isCounterAttack()));
  private static final Word<Qualifiers.Height> HEIGHT =
      new Word<>(ALL, "height", Qualifiers.Height.values(), a -> cell(a.qualifiers().height()));
  private static final Word<Qualifiers.Swing> SWING =
      new Word<>(ALL, "swing", Qualifiers.Swing.values(), a -> cell(a.qualifiers().swing()));
  private static final ActionColumn UNDER_PRESSURE =
      flag("under_pressure", a -> cell(a.qualifiers().underPressure()));
  private static final ActionColumn POSSESSION =
      whole("possession", a -> cell(a.qualifiers().possession()));
  private static final ActionColumn GOAL_MOUTH_Y =
      measure("goal_mouth_y", a -> cell(a.qualifiers().goalMouthY()));
  private static final ActionColumn GOAL_MOUTH_Z =
      measure("goal_mouth_z", a -> cell(a.qualifiers().goalMouthZ()));
  private static final ActionColumn POST_SHOT_EXPECTED_GOALS =
      measure("post_shot_expected_goals", a -> cell(a.qualifiers().postShotExpectedGoals()));
  private static final ActionColumn HAS_FREEZE_FRAME =
      flag(
          "has_freeze_frame",
          a -> cell(a.qualifiers().freezeFrame() == null ? null : Boolean.TRUE));

  static final List<ActionColumn> COLUMNS = List.copyOf(ALL);

  private ActionSchema() {}

  private static ActionColumn whole(String name, ToIntFunction<Action> field) {
    return new ActionColumn(ALL, name, DuckDBColumnType.INTEGER, field);
  }

  private static ActionColumn measure(String name, ToIntFunction<Action> field) {
    return new ActionColumn(ALL, name, DuckDBColumnType.FLOAT, field);
  }

  private static ActionColumn flag(String name, ToIntFunction<Action> field) {
    return new ActionColumn(ALL, name, DuckDBColumnType.BOOLEAN, field);
  }

  static boolean hasFreezeFrame(DuckDBReadableVector[] columns, long row) {
    return HAS_FREEZE_FRAME.flagAt(columns, row) != null;
  }

  /** The action in a row whose first columns are {@link #COLUMNS}. */
  static Action read(
      DuckDBReadableVector[] columns,
      long row,
      double seconds,
      @Nullable PlayerId player,
      @Nullable PlayerId recipient,
      @Nullable String eventId,
      @Nullable FreezeFrame freezeFrame) {
    return new Action(
        columns[PERIOD.index].getInt(row),
        seconds,
        SIDE.requiredAt(columns, row),
        player,
        TYPE.requiredAt(columns, row),
        RESULT.requiredAt(columns, row),
        RESTART.requiredAt(columns, row),
        X.measureAt(columns, row),
        Y.measureAt(columns, row),
        END_X.measureAt(columns, row),
        END_Y.measureAt(columns, row),
        recipient,
        EXPECTED_GOALS.measureAt(columns, row),
        new Qualifiers(
            eventId,
            SUBTYPE.at(columns, row),
            BODY_PART.at(columns, row),
            CROSS.flagAt(columns, row),
            THROUGH_BALL.flagAt(columns, row),
            INTERCEPTION.flagAt(columns, row),
            COUNTER_ATTACK.flagAt(columns, row),
            HEIGHT.at(columns, row),
            SWING.at(columns, row),
            UNDER_PRESSURE.flagAt(columns, row),
            POSSESSION.wholeAt(columns, row),
            GOAL_MOUTH_Y.measureAt(columns, row),
            GOAL_MOUTH_Z.measureAt(columns, row),
            POST_SHOT_EXPECTED_GOALS.measureAt(columns, row),
            freezeFrame));
  }
}
