package dev.touchline.results;

import dev.touchline.analysis.FormationAnalysis;
import dev.touchline.analysis.PositionFile;
import dev.touchline.analysis.Study;
import dev.touchline.formation.name.Naming;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.ReadWindow;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.template.Transition;
import dev.touchline.formation.training.Validation;
import dev.touchline.formation.window.Observation;
import dev.touchline.table.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The two-minute windows of the formations paper, and the templates that label them. */
public final class WindowResults {
  public static final Setting<Boolean> WITHOUT_SET_PIECES =
      Setting.flag("--without-set-pieces", "Leave out the play just after corners and free kicks.");

  static final Columns<Naming> NAMING =
      new Columns<Naming>()
          .text("formation", "", Naming::formation)
          .number("probability", 2, "", Naming::probability)
          .text("runner_up", "", Naming::runnerUp)
          .number("runner_up_probability", 2, "", Naming::runnerUpProbability);

  private static final Columns<Observation> WINDOW =
      new Columns<Observation>()
          .text("observation_id", "", Observation::id)
          .matchId(Observation::match)
          .teamId(Observation::team)
          .text("phase", "", Observation::phase)
          .interval(Observation::interval);

  private static final Columns<Spot> SPOT =
      new Columns<Spot>()
          .number("x", 1, "", Spot::x)
          .number("y", 1, "", Spot::y)
          .number("var_x", 1, "spread, in square metres", spot -> spot.spread().xx())
          .number("cov_xy", 1, "", spot -> spot.spread().xy())
          .number("var_y", 1, "", spot -> spot.spread().yy());

  public static final Result<ItemOf<Observation, Integer>> OBSERVATIONS =
      Result.of(
              "formations observations",
              "Each player's place and spread in each two-minute window.",
              Needs.TRACKING,
              (study, request) ->
                  ItemOf.indices(
                      analysis(study, request).observations(study.matches()), Observation::players),
              new Columns<ItemOf<Observation, Integer>>()
                  .and(ItemOf::whole, WINDOW)
                  .text("player_id", "", row -> row.whole().players().get(row.item()))
                  .and(row -> row.whole().shape().spot(row.item()), SPOT)
                  .number("coverage", 2, "share of positions seen", row -> row.whole().coverage())
                  .flag("after_dismissal", "", row -> row.whole().afterDismissal())
                  .vendor(row -> row.whole().match()))
          .with(WITHOUT_SET_PIECES);

  public static final Result<ReadWindow> TIMELINE =
      Result.of(
              "formations timeline",
              "Each window's likeliest template. Single windows flicker; see spells.",
              Needs.TRACKING,
              (study, request) -> analysis(study, request).timeline(study.matches()),
              new Columns<ReadWindow>()
                  .and(ReadWindow::observation, WINDOW)
                  .count("template", "", window -> numberOrNone(window.reading().template()))
                  .text("formation", "", window -> window.reading().formation())
                  .number("probability", 2, "", window -> window.reading().probability())
                  .count(
                      "runner_up_template", "", window -> numberOrNone(window.reading().runnerUp()))
                  .text("runner_up", "", window -> window.reading().runnerUpFormation())
                  .number(
                      "runner_up_probability",
                      2,
                      "",
                      window -> window.reading().runnerUpProbability())
                  .number(
                      "coverage",
                      2,
                      "share of positions seen",
                      window -> window.observation().coverage())
                  .vendor(window -> window.observation().match()))
          .with(WITHOUT_SET_PIECES);

  public static final Result<Transition> TRANSITIONS =
      Result.of(
              "formations transitions",
              "Which attacking templates go with which defending ones.",
              Needs.TRACKING,
              (study, request) ->
                  Transition.among(
                      analysis(study, request).timeline(study.matches()).stream()
                          .filter(
                              window ->
                                  study
                                      .team()
                                      .map(window.observation().team()::equals)
                                      .orElse(true))
                          .toList()),
              new Columns<Transition>()
                  .count("out_template", "", Transition::outTemplate)
                  .text("out_formation", "", Transition::outFormation)
                  .count("in_template", "", Transition::inTemplate)
                  .text("in_formation", "", Transition::inFormation)
                  .count("windows", "", Transition::windows)
                  .number("share", 2, "of the defending template's windows", Transition::share))
          .with(WITHOUT_SET_PIECES);

  /** A row for each role of each template. */
  public static final Columns<ItemOf<Template, Integer>> TEMPLATE_ROLES =
      new Columns<ItemOf<Template, Integer>>()
          .count("template", "", row -> row.whole().number())
          .text("formation", "", row -> row.whole().formation())
          .text("role", "", row -> row.whole().roles().get(row.item()))
          .and(row -> row.whole().shape().spot(row.item()), SPOT)
          .number("in_share", 2, "of its windows in possession", row -> row.whole().inShare())
          .count("windows", "", row -> row.whole().windows());

  public static final Columns<Template> TEMPLATES =
      new Columns<Template>()
          .count("template", "", Template::number)
          .text("formation", "", Template::formation)
          .number("in_share", 2, "of its windows in possession", Template::inShare)
          .count("windows", "", Template::windows);

  public static final Columns<PositionFile.Named> NAMES =
      new Columns<PositionFile.Named>()
          .text("shape", "", PositionFile.Named::shape)
          .and(PositionFile.Named::naming, NAMING)
          .count("outfield_players", "", shape -> shape.players().size())
          .text("goalkeeper", "", PositionFile.Named::keeper);

  public static final Columns<Validation.Score> VALIDATION =
      new Columns<Validation.Score>()
          .count("templates", "", Validation.Score::templates)
          .number("silhouette", 3, "", Validation.Score::silhouette)
          .number("stability", 2, "", Validation.Score::stability)
          .number("held_out_log_likelihood", 2, "", Validation.Score::heldOutLogLikelihood)
          .number("held_out_named", 2, "", Validation.Score::heldOutNamed);

  static final List<Result<?>> ALL = List.of(OBSERVATIONS, TIMELINE, TRANSITIONS);

  private WindowResults() {}

  /** The library in use, a row for each role. */
  public static Table templates(TemplateLibrary library) {
    return TEMPLATE_ROLES.of(ItemOf.indices(library.templates(), Template::roles));
  }

  private static FormationAnalysis analysis(Study study, Request request) {
    return request.get(WITHOUT_SET_PIECES)
        ? study.formations().withoutSetPieces()
        : study.formations();
  }

  private static @Nullable Integer numberOrNone(int template) {
    return template == 0 ? null : template;
  }
}
