package dev.touchline.recruit;

import dev.touchline.match.Biography;
import dev.touchline.match.Position;
import org.jspecify.annotations.Nullable;

/** Who may be considered. Null leaves a limit open; a player of unknown age or foot fails it. */
public record ProspectFilter(
    @Nullable Double fewestMinutes,
    @Nullable Integer youngest,
    @Nullable Integer oldest,
    Biography.@Nullable Foot foot,
    @Nullable Position position) {
  public static final ProspectFilter ANYBODY = new ProspectFilter(null, null, null, null, null);

  /** Takes the minutes that are asked of a player when the filter itself sets none. */
  public boolean admits(Prospect player, double usualMinutes) {
    Integer age = player.age();
    return player.minutes() >= (fewestMinutes == null ? usualMinutes : fewestMinutes)
        && (youngest == null || (age != null && age >= youngest))
        && (oldest == null || (age != null && age <= oldest))
        && (foot == null || player.foot() == foot || player.foot() == Biography.Foot.BOTH)
        && (position == null || plays(player.position(), position));
  }

  /** A bare line, such as defender, stands for every position in it. */
  private static boolean plays(Position main, Position wanted) {
    return wanted.isExact() ? main == wanted.sided() : main.line().equals(wanted.line());
  }
}
