package dev.touchline.analysis;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.SavedTable;
import dev.touchline.workspace.Workspace;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A template library as flat rows, one for each role, as it is stored and passed on. */
final class SavedLibrary {
  private static final SavedTable<Row> TABLE = new SavedTable<>("formation_templates", Row.class);
  private static final SavedTable<Training> TRAINING =
      new SavedTable<>("formation_training", Training.class);

  record Row(
      int template,
      String formation,
      String role,
      double x,
      double y,
      double varX,
      double covXy,
      double varY,
      double inShare,
      int windows,
      String origin) {
    Spot spot() {
      return new Spot(x, y, new Covariance(varX, covXy, varY));
    }
  }

  /**
   * The day of the latest match that a library was learnt from. It names the library's origin,
   * since the two tables are saved one after the other.
   */
  record Training(String origin, LocalDate lastDay) {}

  private SavedLibrary() {}

  /** The day is unknown unless there are matches and all are dated. */
  static void save(Workspace workspace, TemplateLibrary library, List<MatchSheet> learntFrom) {
    List<LocalDate> days = learntFrom.stream().flatMap(match -> match.date().stream()).toList();
    workspace.save(
        TRAINING,
        days.isEmpty() || days.size() < learntFrom.size()
            ? List.of()
            : List.of(new Training(library.origin(), Collections.max(days))));
    workspace.save(TABLE, rows(library));
  }

  /**
   * As of some day, it gives way to the built-in one unless all its matches are known to be
   * earlier.
   */
  static TemplateLibrary load(Workspace workspace, @Nullable LocalDate before) {
    TemplateLibrary library = library(workspace.load(TABLE));
    boolean known =
        before == null
            || workspace.load(TRAINING).stream()
                .anyMatch(
                    row -> row.origin.equals(library.origin()) && row.lastDay.isBefore(before));
    return known ? library : TemplateLibrary.BUILT_IN;
  }

  /** The built-in library has no rows, so that a workspace follows each release's. */
  static List<Row> rows(TemplateLibrary library) {
    List<Row> rows = new ArrayList<>();
    for (Template template : library.learnt() ? library.templates() : List.<Template>of()) {
      for (int role = 0; role < template.roles().size(); role++) {
        Spot spot = template.shape().spot(role);
        rows.add(
            new Row(
                template.number(),
                template.formation(),
                template.roles().get(role),
                spot.x(),
                spot.y(),
                spot.spread().xx(),
                spot.spread().xy(),
                spot.spread().yy(),
                template.inShare(),
                template.windows(),
                library.origin()));
      }
    }
    return rows;
  }

  private static TemplateLibrary library(List<Row> rows) {
    if (rows.isEmpty()) {
      return TemplateLibrary.BUILT_IN;
    }
    List<Template> templates =
        rows.stream()
            .collect(Collectors.groupingBy(Row::template, TreeMap::new, Collectors.toList()))
            .values()
            .stream()
            .map(SavedLibrary::template)
            .toList();
    return new TemplateLibrary(rows.get(0).origin(), templates);
  }

  private static Template template(List<Row> roles) {
    Row first = roles.get(0);
    return new Template(
        first.template(),
        first.formation(),
        new Shape(roles.stream().map(Row::spot).toList()),
        roles.stream().map(Row::role).toList(),
        first.inShare(),
        first.windows());
  }
}
