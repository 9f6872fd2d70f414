package dev.touchline.formation.template;

import dev.touchline.formation.name.BuiltInShapes;
import dev.touchline.formation.name.NamedShape;
import dev.touchline.formation.name.Namer;
import dev.touchline.formation.name.Role;
import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import java.util.ArrayList;
import java.util.List;

/**
 * The templates in use.
 *
 * @param origin how they came about, in words
 */
public record TemplateLibrary(String origin, List<Template> templates) {
  /** Two minutes' means vary this many times more, in variance, than teams' whole shapes do. */
  private static final double WINDOW_VARIATION = 4;

  /** Learnt templates together count about as much as the built-in shapes do. */
  private static final double LEARNT_WEIGHT = 160;

  /** A template belongs to a phase that has more of its windows than this. */
  private static final double ONE_PHASE = 0.75;

  public static final TemplateLibrary BUILT_IN =
      new TemplateLibrary("built in", numbered(BuiltInShapes.BY_PHASE, 1));

  public TemplateLibrary {
    templates = List.copyOf(templates);
  }

  public boolean learnt() {
    return !equals(BUILT_IN);
  }

  /** Names spells after these templates, and after the built-in shapes where those fit better. */
  public Namer namer() {
    Namer namer = Namer.BUILT_IN;
    double windows = templates.stream().mapToInt(template -> template.windows() + 1).sum();
    for (Template template : learnt() ? templates : List.<Template>of()) {
      Phase phase =
          template.inShare() > ONE_PHASE
              ? Phase.IN
              : template.inShare() < 1 - ONE_PHASE ? Phase.OUT : Phase.BOTH;
      namer =
          namer.with(
              template.formation(),
              phase,
              LEARNT_WEIGHT * (template.windows() + 1) / windows,
              template.shape());
    }
    return namer;
  }

  /** These templates, then the built-in ones for any number of players that these lack. */
  List<Template> withShortSides() {
    List<NamedShape> lacking =
        BuiltInShapes.BY_PHASE.stream().filter(named -> !covers(named.shape().players())).toList();
    int last = templates.stream().mapToInt(Template::number).max().orElse(0);
    List<Template> all = new ArrayList<>(templates);
    all.addAll(numbered(lacking, last + 1));
    return all;
  }

  private boolean covers(int players) {
    return templates.stream().anyMatch(template -> template.shape().players() == players);
  }

  private static List<Template> numbered(List<NamedShape> shapes, int first) {
    List<Template> templates = new ArrayList<>();
    for (NamedShape named : shapes) {
      Shape shape =
          new Shape(
              named.shape().spots().stream()
                  .map(spot -> spot.withSpread(spot.spread().times(WINDOW_VARIATION)))
                  .toList());
      List<String> roles = named.roles().stream().map(Role::label).toList();
      double inShare = named.phase() == Phase.IN ? 1 : 0;
      templates.add(
          new Template(first + templates.size(), named.formation(), shape, roles, inShare, 0));
    }
    return templates;
  }
}
