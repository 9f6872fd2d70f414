package dev.touchline.analysis;

import dev.touchline.formation.shape.Covariance;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.workspace.SavedTable;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A template library as flat rows, one for each role, as it is stored and passed on. */
final class SavedLibrary {
  static final SavedTable<Row> TABLE = new SavedTable<>("formation_templates", Row.class);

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

  private SavedLibrary() {}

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

  static TemplateLibrary library(List<Row> rows) {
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
