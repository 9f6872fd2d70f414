package dev.touchline.report.common;

import dev.touchline.drawing.Marker;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Point;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** How one team's players are written on pitches and in sentences. */
public final class SquadLabels {
  /** Of letters. A longer run of given names and surnames is cut to its last word. */
  private static final int LONGEST_SURNAME = 16;

  private static final int SHORT_NAME = 13;

  private static final Pattern INITIAL = Pattern.compile("\\p{L}\\. ");

  private final Map<PlayerId, Player> players = new HashMap<>();
  private final Map<String, Long> surnameCounts;
  private final boolean usesInitials;

  /** Where a name or a shirt has changed, that of the last match stands. */
  public SquadLabels(TeamId team, List<MatchSheet> matches) {
    for (MatchSheet match : matches) {
      match
          .sideOf(team)
          .ifPresent(side -> match.team(side).squad().forEach(one -> players.put(one.id(), one)));
    }
    usesInitials =
        players.values().stream().anyMatch(one -> INITIAL.matcher(one.name()).lookingAt());
    surnameCounts =
        players.values().stream()
            .map(player -> surnameOf(player.name()))
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }

  public String name(PlayerId player) {
    return find(player).map(Player::name).orElse(player.toString());
  }

  /** The surname, unless a team-mate shares it. */
  public String shortName(PlayerId player) {
    if (usesInitials && !INITIAL.matcher(name(player)).lookingAt()) {
      return name(player); // Among "H. Kane" and the like, "Son Heung-Min" is what he is known as.
    }
    String surname = surnameOf(name(player));
    return surnameCounts.getOrDefault(surname, 0L) > 1 ? initialled(name(player)) : surname;
  }

  /** "Kevin De Bruyne" is "K. De Bruyne". */
  static String initialled(String name) {
    String surname = surnameOf(name);
    return surname.equals(name) || name.length() <= SHORT_NAME
        ? name
        : Character.toString(name.codePointAt(0)) + ". " + surname;
  }

  /** With his name and, where it is known, his shirt. */
  public Marker marker(PlayerId player, Point at) {
    return new Marker(at, shirt(player), shortName(player));
  }

  boolean isGoalkeeper(PlayerId player) {
    return find(player).filter(one -> one.position() == Position.GOALKEEPER).isPresent();
  }

  private String shirt(PlayerId player) {
    return find(player).map(one -> Objects.toString(one.shirt(), "")).orElse("");
  }

  private Optional<Player> find(PlayerId player) {
    return Optional.ofNullable(players.get(player));
  }

  /**
   * "Kevin De Bruyne" is "De Bruyne"; a name with a number in it, such as "Home 7", stays whole.
   */
  private static String surnameOf(String name) {
    if (name.chars().anyMatch(Character::isDigit)) {
      return name;
    }
    String rest = name.substring(name.indexOf(' ') + 1);
    return rest.length() <= LONGEST_SURNAME ? rest : name.substring(name.lastIndexOf(' ') + 1);
  }
}
