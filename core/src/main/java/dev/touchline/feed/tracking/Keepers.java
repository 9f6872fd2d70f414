package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.match.Interval;
import dev.touchline.match.Note;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.KeeperStint;
import dev.touchline.tracking.TrackedPlayer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/**
 * Who keeps goal between one change of personnel and the next: the listed goalkeeper if one is on
 * the pitch, else whoever kept it before, else the player who stays deepest. Shirt numbers are
 * never consulted.
 */
final class Keepers {
  /** Metres by which a goalkeeper stays behind the deepest defender, on average and at least. */
  private static final double CLEARLY_DEEPER = 8;

  /** Seconds that it takes for positions to overrule the metadata. */
  private static final double LONG_SPELL = 60;

  private final Footage footage;
  private final Roster roster;
  private final Stints stints;
  private final Map<Side, PlayerId> latest;
  private final FeedNotes notes;
  private final List<KeeperStint> keepers = new ArrayList<>();

  /** A player on the pitch, with their mean distance up it. */
  private record Candidate(PlayerId id, double advance) {}

  /** The latest keeper of each side is kept up to date from one period to the next. */
  Keepers(
      Footage footage, Roster roster, Stints stints, Map<Side, PlayerId> latest, FeedNotes notes) {
    this.latest = latest;
    this.footage = footage;
    this.roster = roster;
    this.stints = stints;
    this.notes = notes;
  }

  List<KeeperStint> find() {
    for (Side side : Side.values()) {
      for (Interval spell : spells(side)) {
        keeper(side, spell).ifPresent(keeper -> extend(side, keeper, spell));
      }
    }
    return keepers;
  }

  private List<Interval> spells(Side side) {
    TreeSet<Double> changes = new TreeSet<>();
    for (TrackedPlayer player : footage.players) {
      for (Interval stint : stints.of(player.id())) {
        if (player.side() == side && stint.period() == footage.number) {
          changes.add(stint.start());
          changes.add(stint.end());
        }
      }
    }
    List<Double> times = List.copyOf(changes);
    List<Interval> spells = new ArrayList<>();
    for (int index = 1; index < times.size(); index++) {
      spells.add(new Interval(footage.number, times.get(index - 1), times.get(index)));
    }
    return spells;
  }

  private Optional<PlayerId> keeper(Side side, Interval spell) {
    List<Candidate> deepestFirst = candidates(side, spell);
    Optional<Candidate> listed = deepestFirst.stream().filter(this::isListedKeeper).findFirst();
    Optional<Candidate> expected =
        listed.or(
            () ->
                deepestFirst.stream()
                    .filter(each -> each.id().equals(latest.get(side)))
                    .findFirst());
    if (expected.isPresent() && !isOverruled(expected.get(), deepestFirst.get(0), spell)) {
      return expected.map(Candidate::id);
    }
    if (!hasKeeperAmong(deepestFirst)) {
      return Optional.empty();
    }
    PlayerId deepest = deepestFirst.get(0).id();
    notes.add(
        listed.isPresent() ? Note.Kind.WARNING : Note.Kind.INFERRED,
        "goalkeepers",
        roster.player(roster.byId(deepest.id())).name()
            + " stays deepest, so is taken to keep goal"
            + (listed.isPresent() ? " in place of the listed goalkeeper." : "."));
    return Optional.of(deepest);
  }

  /** Players unseen in the spell come last. */
  private List<Candidate> candidates(Side side, Interval spell) {
    int sign = footage.attackOf(side).sign();
    return footage.players.stream()
        .filter(player -> player.side() == side)
        .filter(
            player ->
                stints.of(player.id()).stream().anyMatch(stint -> stint.contains(spell.from())))
        .map(player -> new Candidate(player.id(), sign * footage.meanX(player.track(), spell)))
        .sorted(Comparator.comparingDouble(Candidate::advance))
        .toList();
  }

  private boolean isListedKeeper(Candidate candidate) {
    return roster.player(roster.byId(candidate.id().id())).position() == Position.GOALKEEPER;
  }

  private static boolean isOverruled(Candidate expected, Candidate deepest, Interval spell) {
    return spell.duration() >= LONG_SPELL
        && expected.advance() - deepest.advance() > CLEARLY_DEEPER;
  }

  /** A short side may be one whose goalkeeper is not tracked. */
  private static boolean hasKeeperAmong(List<Candidate> deepestFirst) {
    long seen = deepestFirst.stream().filter(each -> !Double.isNaN(each.advance())).count();
    if (seen < 2) {
      return false;
    }
    return seen >= TeamSheet.FULL_SIDE
        || deepestFirst.get(1).advance() - deepestFirst.get(0).advance() > CLEARLY_DEEPER;
  }

  private void extend(Side side, PlayerId keeper, Interval spell) {
    latest.put(side, keeper);
    double start = spell.start();
    int last = keepers.size() - 1;
    if (last >= 0
        && keepers.get(last).player().equals(keeper)
        && keepers.get(last).interval().end() == start) {
      start = keepers.remove(last).interval().start();
    }
    keepers.add(new KeeperStint(side, keeper, new Interval(footage.number, start, spell.end())));
  }
}
