package dev.touchline.table;

import dev.touchline.analysis.PositionFile;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.template.Transition;
import dev.touchline.formation.training.Validation;
import dev.touchline.formation.window.Observation;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tables of windows, templates and names. {@link SpellTables} has the pooled conclusions. */
public final class FormationTables {
  private FormationTables() {}

  public static Table observations(List<Observation> observations) {
    Table.Builder<Part<Observation, Integer>> table =
        ofWindows(Part.indices(observations, Observation::players), Part::whole)
            .column("player_id", row -> row.whole().players().get(row.item()));
    return withSpot(table, row -> row.whole().shape().spot(row.item()))
        .number("coverage", 2, row -> row.whole().coverage())
        .column("after_dismissal", row -> row.whole().afterDismissal())
        .column("vendor", row -> row.whole().match().vendor())
        .build();
  }

  public static Table timeline(List<ReadWindow> windows) {
    return ofWindows(windows, ReadWindow::observation)
        .column("template", window -> numberOrNone(window.reading().template()))
        .column("formation", window -> window.reading().formation())
        .number("probability", 2, window -> window.reading().probability())
        .column("runner_up_template", window -> numberOrNone(window.reading().runnerUp()))
        .column("runner_up", window -> window.reading().runnerUpFormation())
        .number("runner_up_probability", 2, window -> window.reading().runnerUpProbability())
        .number("coverage", 2, window -> window.observation().coverage())
        .column("vendor", window -> window.observation().match().vendor())
        .build();
  }

  public static Table templates(TemplateLibrary library) {
    Table.Builder<Part<Template, Integer>> table =
        Table.of(Part.indices(library.templates(), Template::roles))
            .column("template", row -> row.whole().number())
            .column("formation", row -> row.whole().formation())
            .column("role", row -> row.whole().roles().get(row.item()));
    return withSpot(table, row -> row.whole().shape().spot(row.item()))
        .number("in_share", 2, row -> row.whole().inShare())
        .column("windows", row -> row.whole().windows())
        .build();
  }

  /** A row for each template rather than each role. */
  public static Table library(TemplateLibrary library) {
    return Table.of(library.templates())
        .column("template", Template::number)
        .column("formation", Template::formation)
        .number("in_share", 2, Template::inShare)
        .column("windows", Template::windows)
        .build();
  }

  public static Table transitions(List<Transition> transitions) {
    return Table.of(transitions)
        .column("out_template", Transition::outTemplate)
        .column("out_formation", Transition::outFormation)
        .column("in_template", Transition::inTemplate)
        .column("in_formation", Transition::inFormation)
        .column("windows", Transition::windows)
        .number("share", 2, Transition::share)
        .build();
  }

  public static Table names(List<PositionFile.Named> shapes) {
    return withNaming(
            Table.of(shapes).column("shape", PositionFile.Named::shape), PositionFile.Named::naming)
        .column("outfield_players", shape -> shape.players().size())
        .column("goalkeeper", PositionFile.Named::keeper)
        .build();
  }

  public static Table validation(List<Validation.Score> scores) {
    return Table.of(scores)
        .column("templates", Validation.Score::templates)
        .number("silhouette", 3, Validation.Score::silhouette)
        .number("stability", 2, Validation.Score::stability)
        .number("held_out_log_likelihood", 2, Validation.Score::heldOutLogLikelihood)
        .number("held_out_named", 2, Validation.Score::heldOutNamed)
        .build();
  }

  static <R> Table.Builder<R> withNaming(Table.Builder<R> table, Function<R, Naming> naming) {
    return table
        .column("formation", row -> naming.apply(row).formation())
        .number("probability", 2, row -> naming.apply(row).probability())
        .column("runner_up", row -> naming.apply(row).runnerUp())
        .number("runner_up_probability", 2, row -> naming.apply(row).runnerUpProbability());
  }

  private static <R> Table.Builder<R> ofWindows(List<R> rows, Function<R, Observation> window) {
    return Table.of(rows)
        .column("observation_id", row -> window.apply(row).id())
        .column("match_id", row -> window.apply(row).match())
        .column("team_id", row -> window.apply(row).team())
        .column("phase", row -> window.apply(row).phase())
        .column("period", row -> window.apply(row).interval().period())
        .number("start_s", 0, row -> window.apply(row).interval().start())
        .number("end_s", 0, row -> window.apply(row).interval().end());
  }

  private static <R> Table.Builder<R> withSpot(Table.Builder<R> table, Function<R, Spot> spot) {
    return table
        .number("x", 1, row -> spot.apply(row).x())
        .number("y", 1, row -> spot.apply(row).y())
        .number("var_x", 1, row -> spot.apply(row).spread().xx())
        .number("cov_xy", 1, row -> spot.apply(row).spread().xy())
        .number("var_y", 1, row -> spot.apply(row).spread().yy());
  }

  private static @Nullable Integer numberOrNone(int template) {
    return template == 0 ? null : template;
  }
}
