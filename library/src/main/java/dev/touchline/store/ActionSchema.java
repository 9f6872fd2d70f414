package dev.touchline.store;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.Qualifiers;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.store.ActionColumn.Flag;
import dev.touchline.store.ActionColumn.Measure;
import dev.touchline.store.ActionColumn.Text;
import dev.touchline.store.ActionColumn.Whole;
import dev.touchline.store.ActionColumn.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.duckdb.DuckDBReadableVector;
import org.jspecify.annotations.Nullable;

/**
 * The columns of an action, which drive its writing, reading and fingerprint. A field added to
 * {@link Qualifiers} does not compile until it has a column here.
 */
final class ActionSchema {
  private static final List<ActionColumn> ALL = new ArrayList<>();

  private static final Whole PERIOD = new Whole(ALL, "period", Action::period);
  private static final Measure TIME = new Measure(ALL, "time_s", true, Action::seconds);
  private static final Word<Side> SIDE = new Word<>(ALL, "side", Side.class, Action::side);
  private static final Word<Action.Type> TYPE =
      new Word<>(ALL, "type", Action.Type.class, Action::type);
  private static final Word<Action.Result> RESULT =
      new Word<>(ALL, "result", Action.Result.class, Action::result);
  private static final Word<Action.Restart> RESTART =
      new Word<>(ALL, "restart", Action.Restart.class, Action::restart);
  private static final Measure X = measure("x", Action::x);
  private static final Measure Y = measure("y", Action::y);
  private static final Measure END_X = measure("end_x", Action::endX);
  private static final Measure END_Y = measure("end_y", Action::endY);
  private static final Measure EXPECTED_GOALS = measure("expected_goals", Action::expectedGoals);

  /** The players' columns follow these, which keeps the order of format 1. */
  static final int BEFORE_PLAYERS = ALL.size();

  private static final Text EVENT_ID = new Text(ALL, "event_id", a -> a.qualifiers().eventId());
  private static final Word<Qualifiers.Subtype> SUBTYPE =
      new Word<>(ALL, "subtype", Qualifiers.Subtype.class, a -> a.qualifiers().subtype());
  private static final Word<Qualifiers.BodyPart> BODY_PART =
      new Word<>(ALL, "body_part", Qualifiers.BodyPart.class, a -> a.qualifiers().bodyPart());
  private static final Flag CROSS = flag("is_cross", a -> a.qualifiers().isCross());
  private static final Flag THROUGH_BALL =
      flag("is_through_ball", a -> a.qualifiers().isThroughBall());
  private static final Flag INTERCEPTION =
      flag("is_interception", a -> a.qualifiers().isInterception());
  private static final Flag COUNTER_ATTACK =
      flag("is_counter_attack", a -> a.qualifiers().isCounterAttack());
  private static final Word<Qualifiers.Height> HEIGHT =
      new Word<>(ALL, "height", Qualifiers.Height.class, a -> a.qualifiers().height());
  private static final Word<Qualifiers.Swing> SWING =
      new Word<>(ALL, "swing", Qualifiers.Swing.class, a -> a.qualifiers().swing());
  private static final Flag UNDER_PRESSURE =
      flag("under_pressure", a -> a.qualifiers().underPressure());
  private static final Whole POSSESSION =
      new Whole(ALL, "possession", a -> a.qualifiers().possession());
  private static final Measure GOAL_MOUTH_Y =
      measure("goal_mouth_y", a -> a.qualifiers().goalMouthY());
  private static final Measure GOAL_MOUTH_Z =
      measure("goal_mouth_z", a -> a.qualifiers().goalMouthZ());
  private static final Measure POST_SHOT_EXPECTED_GOALS =
      measure("post_shot_expected_goals", a -> a.qualifiers().postShotExpectedGoals());
  private static final Flag HAS_FREEZE_FRAME =
      flag("has_freeze_frame", a -> a.qualifiers().freezeFrame() == null ? null : true);

  static final List<ActionColumn> COLUMNS = List.copyOf(ALL);

  private ActionSchema() {}

  private static Measure measure(String name, ToDoubleFunction<Action> field) {
    return new Measure(ALL, name, false, field);
  }

  private static Flag flag(String name, Function<Action, @Nullable Boolean> field) {
    return new Flag(ALL, name, field);
  }

  static boolean hasFreezeFrame(DuckDBReadableVector[] columns, long row) {
    return HAS_FREEZE_FRAME.at(columns, row) != null;
  }

  /** The action in a row whose first columns are {@link #COLUMNS}. */
  static Action read(
      DuckDBReadableVector[] columns,
      long row,
      @Nullable PlayerId player,
      @Nullable PlayerId recipient,
      @Nullable FreezeFrame freezeFrame) {
    return new Action(
        PERIOD.requiredAt(columns, row),
        TIME.preciseAt(columns, row),
        SIDE.requiredAt(columns, row),
        player,
        TYPE.requiredAt(columns, row),
        RESULT.requiredAt(columns, row),
        RESTART.requiredAt(columns, row),
        X.at(columns, row),
        Y.at(columns, row),
        END_X.at(columns, row),
        END_Y.at(columns, row),
        recipient,
        EXPECTED_GOALS.at(columns, row),
        new Qualifiers(
            EVENT_ID.at(columns, row),
            SUBTYPE.at(columns, row),
            BODY_PART.at(columns, row),
            CROSS.at(columns, row),
            THROUGH_BALL.at(columns, row),
            INTERCEPTION.at(columns, row),
            COUNTER_ATTACK.at(columns, row),
            HEIGHT.at(columns, row),
            SWING.at(columns, row),
            UNDER_PRESSURE.at(columns, row),
            POSSESSION.at(columns, row),
            GOAL_MOUTH_Y.at(columns, row),
            GOAL_MOUTH_Z.at(columns, row),
            POST_SHOT_EXPECTED_GOALS.at(columns, row),
            freezeFrame));
  }

  static void addTo(Fingerprint print, List<Action> actions) {
    for (ActionColumn column : COLUMNS) {
      column.addTo(print, actions);
    }
    for (Action action : actions) {
      print.add(action.player()).add(action.recipient());
      List<FreezeFrame.Figure> figures = FreezeFrameTable.figuresOf(action);
      print.add(figures.size());
      for (FreezeFrame.Figure figure : figures) {
        print.add(Float.floatToIntBits(figure.x())).add(Float.floatToIntBits(figure.y()));
        print.add((figure.teammate() ? 2 : 0) | (figure.keeper() ? 1 : 0));
      }
    }
  }
}
