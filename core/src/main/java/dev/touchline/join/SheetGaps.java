package dev.touchline.join;

import dev.touchline.match.Biography;
import dev.touchline.match.LazyList;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Position;
import dev.touchline.match.TeamSheet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Fills what one sheet does not say from another of the same match, ids and sides. Who played when,
 * and what happened, stay the first sheet's.
 */
public final class SheetGaps {
  private SheetGaps() {}

  public static MatchSheet filled(MatchSheet sheet, MatchSheet other) {
    return sheet
        .withFixture(
            either(sheet.kickOff(), other.kickOff()),
            (sheet.competition().isEmpty() ? other : sheet).competition())
        .withTeams(filled(sheet.home(), other.home()), filled(sheet.away(), other.away()))
        .withDetails(sheet.details().filledFrom(other.details(), sheet.kickOff() == null));
  }

  private static TeamSheet filled(TeamSheet team, TeamSheet other) {
    return new TeamSheet(
        team.id(),
        isNamed(team) || !isNamed(other) ? team.name() : other.name(),
        either(team.listedFormation(), other.listedFormation()),
        new LazyList<>(
            () ->
                team.squad().stream()
                    .map(own -> other.find(own.id()).map(same -> filled(own, same)).orElse(own))
                    .toList()),
        either(team.coach(), other.coach()),
        team.formations());
  }

  public static Player filled(Player player, Player other) {
    boolean otherIsFiner =
        player.position() == Position.UNKNOWN
            || (!player.position().isExact() && other.position().isExact());
    Biography own = player.biography();
    Biography others = other.biography();
    return new Player(
        player.id(),
        hasBetterName(other, player) ? other.name() : player.name(),
        either(player.shirt(), other.shirt()),
        otherIsFiner ? other.position() : player.position(),
        player.starter(),
        player.onPitch(),
        new Biography(
            either(own.fullName(), others.fullName()),
            either(own.birthDate(), others.birthDate()),
            either(own.foot(), others.foot())),
        player.positions());
  }

  /** False where the files gave no name, so that the id or the side stands in for one. */
  public static boolean isNamed(TeamSheet team) {
    return !List.of(team.id().id(), "Home", "Away").contains(team.name()) && !isNumber(team.name());
  }

  /** False where the files gave no name, so that the id or the shirt stands in for one. */
  static boolean isNamed(Player player) {
    return !player.name().equals(player.id().id())
        && !isNumber(player.name())
        && !player.name().equals("Home " + player.shirt())
        && !player.name().equals("Away " + player.shirt());
  }

  /** A name is better than a label such as "Auckland 7", and that than none. */
  private static boolean hasBetterName(Player one, Player other) {
    Predicate<Player> labelled = player -> player.name().endsWith(" " + player.shirt());
    return isNamed(one) && (!isNamed(other) || (labelled.test(other) && !labelled.test(one)));
  }

  private static boolean isNumber(String name) {
    return name.chars().allMatch(Character::isDigit);
  }

  private static <T> @Nullable T either(@Nullable T own, @Nullable T other) {
    return own != null ? own : other;
  }
}
