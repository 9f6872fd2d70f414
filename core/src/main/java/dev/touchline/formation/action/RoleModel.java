package dev.touchline.formation.action;

import dev.touchline.formation.name.Role;
import dev.touchline.match.Position;
import java.util.List;
import java.util.SortedMap;

/**
 * How players act in each kind of role. Formations share these, and a role on the right is the
 * mirror image of the one on the left.
 *
 * @param roles by {@link #kindOf}
 */
public record RoleModel(SortedMap<String, SortedMap<ActionFeature, Normal>> roles) {
  /** A feature's mean in a role, and its standard deviation from one player's match to another. */
  public record Normal(double mean, double sigma) {}

  /** What a role is called here, which depends on the others in its formation. */
  static String kindOf(Role role, List<Role> all) {
    boolean paired = role.flank() != 0;
    int centreBacks = 0;
    boolean anchored = false;
    for (Role other : all) {
      centreBacks += other.position() == Position.CENTRE_BACK ? 1 : 0;
      anchored |= other.label().equals("DM");
    }
    boolean backThree = centreBacks > 2;
    return switch (role.position().sided()) {
      case CENTRE_BACK ->
          !backThree ? "centre back" : paired ? "wide centre back" : "middle centre back";
      case LEFT_BACK, RIGHT_BACK -> "full back";
      case LEFT_WING_BACK, RIGHT_WING_BACK -> "wing back";
      case ATTACKING_MIDFIELDER -> paired ? "inside forward" : "number ten";
      case LEFT_WINGER, RIGHT_WINGER -> backThree ? "inside forward" : "winger";
      case STRIKER -> paired ? "one of two strikers" : "lone striker";
      default -> !paired ? "holding midfielder" : anchored ? "number eight" : "one of two pivots";
    };
  }
}
