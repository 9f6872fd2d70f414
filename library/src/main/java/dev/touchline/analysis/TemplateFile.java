package dev.touchline.analysis;

import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.template.Template;
import dev.touchline.formation.template.TemplateLibrary;
import dev.touchline.formation.training.Trainer;
import dev.touchline.match.RefusedException;
import dev.touchline.typed.TypedTable;
import dev.touchline.typed.TypedTable.Column;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads the table that {@code formations templates} prints, so that a library can travel. */
public final class TemplateFile {
  private static final Pattern FORMATION = Pattern.compile("\\d(-\\d){1,5}");
  private static final int FEWEST_ROLES = 8;

  private record Draft(
      String formation, double inShare, int windows, List<String> roles, List<Spot> spots) {}

  private TemplateFile() {}

  public static TemplateLibrary read(Path file) {
    List<Template> templates = new ArrayList<>();
    try (TypedTable table =
        TypedTable.open(file, SpotColumns.after("template", "formation", "role"))) {
      drafts(table).forEach((number, draft) -> templates.add(template(file, number, draft)));
    }
    if (templates.isEmpty()) {
      throw new RefusedException(file + ": there are no templates below the header");
    }
    return new TemplateLibrary("read from " + file.getFileName(), templates);
  }

  private static Map<Integer, Draft> drafts(TypedTable table) {
    Column number = table.column("template");
    Column formation = table.column("formation");
    Column role = table.column("role");
    SpotColumns spots = SpotColumns.of(table);
    Map<Integer, Draft> drafts = new TreeMap<>();
    while (table.next()) {
      if (table.integer(number) < 1 || table.integer(number) > Trainer.MOST_TEMPLATES) {
        throw table.refusal(number, "is not from 1 to " + Trainer.MOST_TEMPLATES);
      }
      if (!FORMATION.matcher(table.text(formation)).matches()) {
        throw table.refusal(formation, "is not like 4-4-2; did a spreadsheet make a date of it?");
      }
      Draft draft = drafts.computeIfAbsent(table.integer(number), unseen -> newDraft(table));
      if (draft.roles.contains(table.id(role)) || draft.roles.size() == Shape.FULL_SIDE) {
        throw table.refusal(role, "is one too many: a template has up to ten roles, each once");
      }
      Spot spot = spots.read();
      if (spot.spread().determinant() == 0) {
        throw table.refusal("a role needs some spread both along and across the pitch");
      }
      draft.roles.add(table.id(role));
      draft.spots.add(spot);
    }
    return drafts;
  }

  private static Draft newDraft(TypedTable table) {
    return new Draft(
        table.text(table.column("formation")),
        table.filled("in_share").map(table::number).orElse(0.5),
        table.filled("windows").map(table::integer).orElse(0),
        new ArrayList<>(),
        new ArrayList<>());
  }

  private static Template template(Path file, int number, Draft draft) {
    int named = draft.formation.chars().filter(Character::isDigit).map(digit -> digit - '0').sum();
    if (draft.roles.size() != named || named < FEWEST_ROLES) {
      throw new RefusedException(
          (file + ": template " + number + " is a " + draft.formation + " with ")
              + (draft.roles.size() + " roles; it needs eight to ten, as many as its name says"));
    }
    Shape shape = Shape.centred(draft.spots);
    return new Template(number, draft.formation, shape, draft.roles, draft.inShare, draft.windows);
  }
}
