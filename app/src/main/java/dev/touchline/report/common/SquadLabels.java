package dev.touchline.report.common;

import dev.touchline.drawing.PlayerDot;
import dev.touchline.history.Teammate;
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
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How one team's players are written on pitches and in sentences. No two are written alike. */
public final class SquadLabels {
  private static final int SHORT_NAME = 13;
  private static final Pattern INITIAL = Pattern.compile("\\p{L}\\. ");

  private static final String JUNIOR = "(jr\\.?|j[uú]nior|ii|iii)";

  private static final Pattern ONLY_JUNIOR = Pattern.compile("(?iu)" + JUNIOR);

  /** The last word, with any words such as "van der" before it and "Jr" after it. */
  private static final Pattern SURNAME =
      Pattern.compile(
          "(?<= )((van|von|der?|den|del|della|d[aio]s?|du|la|le|ter|ten|el|al|ben|bin|mac|st\\.?) )*\\S+(?-i: \\p{Ll}\\S*)?( "
              + JUNIOR
              + ")?$",
          Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);

  private final Map<PlayerId, Player> players = new TreeMap<>();
  private final Map<PlayerId, String> names;
  private final Map<PlayerId, String> shortNames;

  /** Where a name or a shirt has changed, that of the last match stands. */
  public SquadLabels(TeamId team, List<MatchSheet> matches) {
    this(team, matches, List.of());
  }

  /** With some players who are in none of those squads. */
  public SquadLabels(TeamId team, List<MatchSheet> matches, List<Teammate> others) {
    others.forEach(
        one ->
            players.put(
                one.id(),
                new Player(one.id(), one.name(), null, Position.UNKNOWN, false, List.of())));
    for (MatchSheet match : matches) {
      match
          .sideOf(team)
          .ifPresent(side -> match.team(side).squad().forEach(one -> players.put(one.id(), one)));
    }
    boolean usesInitials = players.values().stream().anyMatch(one -> hasInitial(one.name()));
    names = firstUnique(SquadLabels::longForms);
    shortNames = firstUnique(player -> shortForms(player, usesInitials));
  }

  /** A name fit for a page, for a player whom the files may know only by an id. */
  public static String readable(String name) {
    return name.codePoints().anyMatch(Character::isLetter) ? name : "Unnamed " + name;
  }

  /** "Kevin De Bruyne" is "K. De Bruyne". */
  public static String initialled(String name) {
    String surname = surnameOf(name);
    return surname.equals(name) || name.length() <= SHORT_NAME
        ? readable(name)
        : Character.toString(name.codePointAt(0)) + ". " + surname;
  }

  /** The name that the player is known by. */
  public String name(PlayerId player) {
    return names.getOrDefault(player, "Unnamed " + player.id());
  }

  /** The surname, unless a team-mate shares it. */
  public String shortName(PlayerId player) {
    return shortNames.getOrDefault(player, name(player));
  }

  /** With the name and, where it is known, the shirt. */
  public PlayerDot dot(PlayerId player, Point at) {
    String shirt = find(player).map(one -> Objects.toString(one.shirt(), "")).orElse("");
    return new PlayerDot(at, shirt, shortName(player), 1, player);
  }

  private Optional<Player> find(PlayerId player) {
    return Optional.ofNullable(players.get(player));
  }

  /**
   * Gives each player the first of their forms that is none of a team-mate's. The last form is
   * unique.
   */
  private Map<PlayerId, String> firstUnique(Function<Player, List<String>> formsOf) {
    Map<PlayerId, List<String>> forms = new HashMap<>();
    players.forEach((id, player) -> forms.put(id, formsOf.apply(player)));
    Map<String, Long> users =
        forms.values().stream()
            .flatMap(own -> own.stream().distinct())
            .collect(Collectors.groupingBy(form -> form, Collectors.counting()));
    Map<PlayerId, String> chosen = new HashMap<>();
    forms.forEach(
        (id, own) ->
            own.stream()
                .filter(form -> users.getOrDefault(form, 0L) == 1)
                .findFirst()
                .ifPresent(form -> chosen.put(id, form)));
    return chosen;
  }

  private static List<String> longForms(Player player) {
    String name = readable(player.name());
    String fullName = Objects.requireNonNullElse(player.biography().fullName(), name);
    String spelledOut =
        hasInitial(name) && !hasInitial(fullName)
            ? fullName.split(" ", 2)[0] + " " + surnameOf(name)
            : name;
    String numbered = player.shirt() == null ? name : name + " (" + player.shirt() + ")";
    return List.of(name, spelledOut, fullName, numbered, name + " (id " + player.id().id() + ")");
  }

  private static List<String> shortForms(Player player, boolean usesInitials) {
    String name = readable(player.name());
    // Among "H. Kane" and the like, "Son Heung-Min" is what the player is known as.
    Stream<String> cut =
        usesInitials && !hasInitial(name)
            ? Stream.of()
            : Stream.of(surnameOf(name), initialled(name));
    return Stream.concat(cut, longForms(player).stream()).toList();
  }

  private static boolean hasInitial(String name) {
    return INITIAL.matcher(name).lookingAt();
  }

  /** A name with a number in it, such as "Home 7", stays whole. */
  private static String surnameOf(String name) {
    if (name.chars().anyMatch(Character::isDigit)) {
      return name;
    }
    if (hasInitial(name)) {
      return name.substring(name.indexOf(' ') + 1);
    }
    Matcher surname = SURNAME.matcher(name);
    return surname.find() && !ONLY_JUNIOR.matcher(surname.group()).matches()
        ? surname.group()
        : name;
  }
}
