package dev.touchline.revision;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPeriod;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says in a few words how one version of a feed differs from another. */
public final class Differences {
  /** The parts of a sheet, by the name that a user is told. */
  private static final List<Map.Entry<String, Function<MatchSheet, List<?>>>> PARTS =
      List.of(
          Map.entry("date", sheet -> Collections.singletonList(sheet.kickOff())),
          Map.entry(
              "competition",
              sheet ->
                  List.of(sheet.competition(), sheet.details().season(), sheet.details().round())),
          Map.entry("score", sheet -> Arrays.asList(sheet.score(), sheet.details().shootOut())),
          Map.entry("teams", sheet -> teams(sheet, team -> team.id() + team.name())),
          Map.entry("coaches", sheet -> teams(sheet, TeamSheet::coach)),
          Map.entry("formations", sheet -> teams(sheet, TeamSheet::formations)),
          Map.entry(
              "squads",
              sheet ->
                  teams(sheet, team -> team.squad().stream().map(Player::id).sorted().toList())),
          Map.entry("players' names", sheet -> players(sheet, one -> one.name() + one.biography())),
          Map.entry("positions", sheet -> players(sheet, Player::position)),
          Map.entry("minutes", sheet -> players(sheet, Player::onPitch)),
          Map.entry("goals", sheet -> incidents(sheet, Incident::isGoal)),
          Map.entry("cards and changes", sheet -> incidents(sheet, one -> !one.isGoal())));

  /** The parts that are worth naming when the play has grown or shrunk, which changes the rest. */
  private static final Set<String> FIXTURE = Set.of("date", "competition", "score", "teams");

  private Differences() {}

  /** Both must have the same ids. */
  public static List<String> between(Match before, Match after) {
    List<String> differences = new ArrayList<>();
    Coverage was = new Coverage(before);
    Coverage now = new Coverage(after);
    boolean sameExtent = was.isAsLongAs(now);
    was.changeTo(now)
        .or(() -> corrected(before.actions(), after.actions()))
        .ifPresent(differences::add);
    if (sameExtent && !possessions(before).equals(possessions(after))) {
      differences.add("possessions");
    }
    for (Map.Entry<String, Function<MatchSheet, List<?>>> part : PARTS) {
      if ((sameExtent || FIXTURE.contains(part.getKey()))
          && !part.getValue().apply(before.sheet()).equals(part.getValue().apply(after.sheet()))) {
        differences.add(part.getKey());
      }
    }
    return differences;
  }

  private static Optional<String> corrected(List<Action> before, List<Action> after) {
    long changed =
        IntStream.range(0, before.size())
            .filter(index -> !before.get(index).equals(after.get(index)))
            .count();
    return changed == 0
        ? Optional.empty()
        : Optional.of(String.format(Locale.ROOT, "%,d of the actions", changed));
  }

  private static List<List<Possession>> possessions(Match feed) {
    return feed.tracking().periods().stream().map(TrackedPeriod::possessions).toList();
  }

  private static List<?> teams(MatchSheet sheet, Function<TeamSheet, @Nullable Object> part) {
    return Arrays.asList(part.apply(sheet.home()), part.apply(sheet.away()));
  }

  /** Of those who play, so that a longer bench is one difference and not five. */
  private static List<?> players(MatchSheet sheet, Function<Player, Object> part) {
    return Stream.concat(sheet.home().squad().stream(), sheet.away().squad().stream())
        .filter(player -> player.minutes() > 0)
        .sorted(Comparator.comparing(Player::id))
        .map(part)
        .toList();
  }

  private static List<Incident> incidents(MatchSheet sheet, Predicate<Incident> kind) {
    return sheet.incidents().stream().filter(kind).toList();
  }
}
