package dev.touchline.join;

import dev.touchline.match.PlainName;
import dev.touchline.match.Player;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The ways in which two vendors' names for one member of a squad can be alike. */
final class NameLikeness {
  /** The share of the shorter name's runs of three letters that another spelling of it has too. */
  private static final double SAME_SPELLING = 0.8;

  private final Map<String, Set<String>> words = new HashMap<>();

  List<BiPredicate<Player, Player>> surestFirst() {
    return List.of(
        (one, other) -> shareBirthday(one, other) && sharedWords(one, other) > 0,
        (one, other) -> sharedWords(one, other) >= 4,
        (one, other) -> sharedWords(one, other) >= 3,
        (one, other) -> sharedWords(one, other) >= 2,
        (one, other) -> isKnownAs(one, other) || isKnownAs(other, one),
        (one, other) -> sharedWords(one, other) > 0 && areSpeltAlike(one, other));
  }

  private int sharedWords(Player one, Player other) {
    return (int) wordsOf(one).stream().filter(wordsOf(other)::contains).count();
  }

  /** Whether every word or initial of the name that one is known by is among the other's. */
  private boolean isKnownAs(Player one, Player namesake) {
    Set<String> theirs = wordsOf(namesake);
    return sharedWords(one, namesake) > 0
        && PlainName.words(one.name()).stream()
            .allMatch(word -> theirs.stream().anyMatch(whole -> whole.startsWith(word)));
  }

  private Set<String> wordsOf(Player player) {
    String full = Objects.requireNonNullElse(player.biography().fullName(), "");
    return words.computeIfAbsent(
        SheetGaps.isNamed(player) ? player.name() + " " + full : "",
        name ->
            PlainName.words(name).stream()
                .filter(word -> word.length() > 1)
                .collect(Collectors.toSet()));
  }

  private static boolean areSpeltAlike(Player one, Player other) {
    Set<String> these = trigrams(one.name());
    Set<String> those = trigrams(other.name());
    long shared = these.stream().filter(those::contains).count();
    return shared > 0 && shared >= SAME_SPELLING * Math.min(these.size(), those.size());
  }

  private static Set<String> trigrams(String name) {
    String letters = PlainName.of(name).replace(" ", "");
    return IntStream.range(0, letters.length() - 2)
        .mapToObj(start -> letters.substring(start, start + 3))
        .collect(Collectors.toSet());
  }

  private static boolean shareBirthday(Player one, Player other) {
    LocalDate born = one.biography().birthDate();
    return born != null && born.equals(other.biography().birthDate());
  }
}
