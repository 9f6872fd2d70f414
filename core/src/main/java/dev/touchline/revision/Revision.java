package dev.touchline.revision;

import dev.touchline.feed.Match;
import dev.touchline.feed.events.EventFeed;
import dev.touchline.feed.tracking.TrackingFeed;
import dev.touchline.join.SheetGaps;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A stored feed and a later delivery of the same match, made into one. The play is the delivery's.
 * Whatever the delivery does not say, for want of a companion file, stays as stored.
 */
public final class Revision {
  private final Match stored;
  private final Match delivered;

  /** Whether the delivery only guesses the home side, or has no date where one is stored. */
  private final boolean lacksFixture;

  /** Whether both cover the same play, so that the stored score and changes still hold. */
  private final boolean sameExtent;

  /** The topics on which the stored notes stand in place of the delivery's. */
  private final Set<String> keptTopics = new HashSet<>();

  /**
   * @param id that the match is to have
   * @param trustFixture false where the delivery's date and score may be another match's
   */
  public Revision(Match stored, Match delivered, MatchId id, boolean trustFixture) {
    lacksFixture = !trustFixture || describedBy(delivered) < describedBy(stored);
    boolean crossed =
        stored.sheet().home().id().equals(delivered.sheet().away().id())
            || stored.sheet().away().id().equals(delivered.sheet().home().id());
    this.stored = Renaming.of(stored, id, delivered.sheet(), crossed && !lacksFixture);
    this.delivered = Renaming.of(delivered, id, stored.sheet(), crossed && lacksFixture);
    sameExtent = new Coverage(stored).isAsLongAs(new Coverage(delivered));
  }

  public PlayAgreement agreement() {
    return PlayAgreement.between(stored, delivered);
  }

  /** Whether most of the players with minutes in the delivery have them in the stored feed. */
  public boolean hasSamePlayers() {
    Set<PlayerId> known = playing(stored);
    Set<PlayerId> players = playing(delivered);
    return 4 * players.stream().filter(known::contains).count() >= 3L * players.size();
  }

  /** The stored feed in the ids of {@link #merged}. */
  public Match stored() {
    return stored;
  }

  /** The delivery in the ids of {@link #merged}. */
  public Match delivered() {
    return delivered;
  }

  public Match merged() {
    MatchSheet was = stored.sheet();
    MatchSheet now = SheetGaps.filled(delivered.sheet(), was);
    MatchSheet fixture = lacksFixture ? SheetGaps.filled(was, now) : now;
    keepNotes(true, Copies.TOPIC);
    keepNotes(lacksFixture, EventFeed.MATCH_SHEET);
    boolean keepsScore = sameExtent && was.score() != null && (lacksFixture || lacksScore());
    keepNotes(keepsScore, "score");
    boolean keepsLineUps = sameExtent && (lacksLineUps() || (lacksFixture && lacksSquads()));
    keepNotes(keepsLineUps, EventFeed.LINE_UPS, EventFeed.NO_LINE_UP, "squads");
    Score score = keepsScore ? was.score() : now.score();
    boolean keepsGoals = was.timedGoals().equals(score) && !now.timedGoals().equals(score);
    keepNotes(keepsGoals || keepsScore, "goals");
    boolean keepsPitch =
        now.pitch().equals(Pitch.STANDARD) && (lacksFixture || has(delivered, "pitch"));
    keepNotes(keepsPitch, "pitch");
    List<Incident> incidents = incidents(keepsGoals, keepsLineUps);
    MatchDetails details =
        fixture
            .details()
            .withState(
                (lacksFixture && sameExtent ? was : now).details().finished(),
                now.details().lacksQualifiers())
            .withUntimed(untimed());
    MatchSheet sheet =
        new MatchSheet(
            now.id(),
            fixture.kickOff(),
            fixture.competition(),
            team(Side.HOME, keepsLineUps),
            team(Side.AWAY, keepsLineUps),
            details.finished() ? score : null,
            keepsPitch ? was.pitch() : now.pitch(),
            keepsLineUps ? Period.longestOf(was.periods(), now.periods()) : now.periods(),
            incidents,
            now.hasTracking(),
            now.hasEvents(),
            keepsGoals ? details.withUntimed(was.details().untimed()) : details);
    boolean keepsPhases =
        TrackingFeed.statesPossessions(stored.notes())
            && !TrackingFeed.statesPossessions(delivered.notes());
    keepNotes(keepsPhases, "possession", "stoppages", "set pieces");
    KeptPlay play = new KeptPlay(stored, delivered, sameExtent);
    return new Match(
        sheet,
        keepsPhases ? play.withPhases() : delivered.tracking(),
        play.withFreezeFrames(),
        notes());
  }

  /** 0 where the home side is a guess, 1 without a date, and otherwise 2. */
  private static int describedBy(Match feed) {
    if (feed.sheet().kickOff() != null) {
      return 2;
    }
    return has(feed, EventFeed.MATCH_SHEET) ? 0 : 1;
  }

  private boolean lacksScore() {
    return delivered.sheet().score() == null || (has(delivered, "score") && !has(stored, "score"));
  }

  private boolean lacksLineUps() {
    return has(delivered, EventFeed.NO_LINE_UP) && !has(stored, EventFeed.NO_LINE_UP);
  }

  /** Play alone shows no unused substitute, and not every shirt. */
  private boolean lacksSquads() {
    Predicate<Player> unused = player -> player.onPitch().isEmpty() && !player.starter();
    Predicate<Player> numbered = player -> player.shirt() != null;
    return players(delivered).filter(unused).count() * 3 < players(stored).filter(unused).count()
        || (players(delivered).noneMatch(unused)
            && players(delivered).anyMatch(numbered.negate())
            && players(stored).allMatch(numbered));
  }

  private TeamSheet team(Side side, boolean keepsLineUps) {
    TeamSheet was = stored.sheet().team(side);
    TeamSheet now = SheetGaps.filled(delivered.sheet(), stored.sheet()).team(side);
    boolean lacksSquads = lacksSquads();
    Map<PlayerId, Player> squad = new LinkedHashMap<>();
    if (lacksSquads || keepsLineUps) {
      was.squad()
          .forEach(old -> squad.put(old.id(), keepsLineUps ? old : old.withPlay(false, List.of())));
    }
    for (Player player : now.squad()) {
      Player old = was.find(player.id()).orElse(null);
      Player timed = !keepsLineUps ? player : old != null ? old : player.withPlay(false, List.of());
      Player described = old != null && lacksSquads ? SheetGaps.filled(old, player) : player;
      squad.put(
          player.id(),
          described
              .withPlay(timed.starter(), timed.onPitch())
              .withPlacements(
                  (old != null && player.positions().isEmpty() ? old : player).positions()));
    }
    return new TeamSheet(
        now.id(),
        lacksFixture && SheetGaps.isNamed(was) ? was.name() : now.name(),
        now.listedFormation(),
        List.copyOf(squad.values()),
        now.coach(),
        (now.formations().isEmpty() ? was : now).formations());
  }

  private List<Incident> incidents(boolean keepsGoals, boolean keepsLineUps) {
    Predicate<Incident> kept =
        incident -> incident.isGoal() ? keepsGoals : keepsLineUps && incident.changesTheSide();
    List<Incident> merged =
        Stream.concat(
                stored.sheet().incidents().stream().filter(kept),
                delivered.sheet().incidents().stream().filter(kept.negate()))
            .sorted(Comparator.comparing(Incident::at))
            .toList();
    // Incidents at one moment keep their stored order.
    return Set.copyOf(merged).equals(Set.copyOf(stored.sheet().incidents()))
        ? stored.sheet().incidents()
        : merged;
  }

  private List<MatchDetails.Untimed> untimed() {
    List<MatchDetails.Untimed> own = delivered.sheet().details().untimed();
    return own.isEmpty() && (lacksFixture || lacksSquads())
        ? stored.sheet().details().untimed()
        : own;
  }

  private void keepNotes(boolean kept, String... topics) {
    if (kept) {
      keptTopics.addAll(List.of(topics));
    }
  }

  private List<Note> notes() {
    Predicate<Note> kept = note -> keptTopics.contains(note.topic());
    return Stream.concat(
            delivered.notes().stream().filter(kept.negate()), stored.notes().stream().filter(kept))
        .toList();
  }

  private static boolean has(Match feed, String topic) {
    return feed.notes().stream().anyMatch(note -> note.topic().equals(topic));
  }

  private static Stream<Player> players(Match feed) {
    return Stream.concat(
        feed.sheet().home().squad().stream(), feed.sheet().away().squad().stream());
  }

  private static Set<PlayerId> playing(Match feed) {
    return players(feed)
        .filter(one -> one.minutes() > 0)
        .map(Player::id)
        .collect(Collectors.toSet());
  }
}
