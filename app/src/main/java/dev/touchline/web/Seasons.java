package dev.touchline.web;

import dev.touchline.history.Season;
import dev.touchline.match.MatchSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A workspace's seasons, each under a title of its own for menus and addresses. */
final class Seasons {
  private final Map<Season, List<MatchSheet>> matches;

  Seasons(List<MatchSheet> all) {
    matches = Season.split(all);
  }

  /** In the order in which they began. */
  List<Season> all() {
    return List.copyOf(matches.keySet());
  }

  List<MatchSheet> matchesOf(Season season) {
    return matches.getOrDefault(season, List.of());
  }

  /** With its vendor, where two vendors' seasons have one name. */
  String title(Season season) {
    boolean shared =
        matches.keySet().stream().filter(other -> other.title().equals(season.title())).count() > 1;
    return shared ? season.title() + " (" + season.competition().vendor() + ")" : season.title();
  }

  Optional<Season> titled(String title) {
    return matches.keySet().stream().filter(season -> title(season).equals(title)).findFirst();
  }

  /** The titles of those with any such match, the latest first. */
  List<String> titlesWith(Predicate<MatchSheet> wanted) {
    List<String> titles = new ArrayList<>();
    matches.forEach(
        (season, played) -> {
          if (played.stream().anyMatch(wanted)) {
            titles.add(0, title(season));
          }
        });
    return titles;
  }

  /** An address that names a season, unless it is the only one. */
  Address in(Season season, Address address) {
    return matches.size() > 1 ? address.with(ScopeForm.SEASON, title(season)) : address;
  }
}
