package dev.touchline.feed.tracking;

import dev.touchline.feed.FeedNotes;
import dev.touchline.feed.Match;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.match.Side;
import dev.touchline.tracking.Direction;
import dev.touchline.tracking.Possession;
import dev.touchline.tracking.TrackedPeriod;
import dev.touchline.tracking.Tracking;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Takes what a tracking vendor's files say and makes a match of it. Direction of play, goalkeepers,
 * substitutions, possession and set pieces are worked out here, the same way for every vendor.
 */
public final class TrackingFeed {
  /** Frames times people: two and a half hours at 60 Hz, with 37 people in each period. */
  private static final int MOST_CELLS = 20_000_000;

  private static final int MOST_FRAMES = 540_000;

  /** Frames later than this in a period are taken to lie outside it. */
  public static final double LONGEST_PERIOD_SECONDS = 4 * 3600;

  private final MatchSheet listed;
  private final Roster roster;
  private final FeedNotes notes = new FeedNotes();
  private final List<PeriodBuffer> buffers = new ArrayList<>();
  private final Map<Integer, Direction> statedDirections = new HashMap<>();
  private final List<Possession> statedPossessions = new ArrayList<>();
  private final List<Interval> statedSetPieces = new ArrayList<>();
  private final Map<Side, PlayerId> latestKeepers = new EnumMap<>(Side.class);
  private String possessionSource = "";
  private int frames;
  private long cells;
  private long outsidePeriods;
  private long unidentified;

  /** Takes the match as the vendor's metadata lists it. */
  public TrackingFeed(MatchSheet listed) {
    Plausibility.checkPitch(listed.pitch());
    this.listed = listed;
    this.roster = new Roster(listed);
    for (int number = 1; number <= Period.LAST; number++) {
      buffers.add(new PeriodBuffer(listed.pitch()));
    }
  }

  public Roster roster() {
    return roster;
  }

  /**
   * Stores a frame and empties it for reuse. One outside periods 1 to 4, before the kick-off or
   * without a time is counted and dropped.
   */
  public void add(int period, double seconds, Frame frame) {
    double time = Math.rint(seconds * 1000);
    if (period >= 1 && period <= Period.LAST && time >= 0 && seconds < LONGEST_PERIOD_SECONDS) {
      PeriodBuffer buffer = buffers.get(period - 1);
      frames -= buffer.frames();
      cells -= buffer.cells();
      buffer.add((int) time, frame);
      unidentified += frame.unidentified;
      frames += buffer.frames();
      cells += buffer.cells();
      if (frames > MOST_FRAMES || cells > MOST_CELLS) {
        throw new RefusedException(
            "the match is past the limit of %s frames or %s positions"
                .formatted(MOST_FRAMES, MOST_CELLS));
      }
    } else {
      outsidePeriods++;
    }
    frame.clear();
  }

  /** What the metadata says. It decides only where the positions do not. */
  public void homeAttacks(int period, Direction direction) {
    statedDirections.put(period, direction);
  }

  /**
   * Possessions and set pieces from another file, to be used in place of the frames' flags.
   *
   * @param source for the notes, such as "the phases of play"
   */
  public void phases(String source, List<Possession> possessions, List<Interval> setPieces) {
    possessionSource = source;
    statedPossessions.addAll(possessions);
    statedSetPieces.addAll(setPieces);
  }

  /** Whether a feed's notes say that its possessions are from {@link #phases}. */
  public static boolean statesPossessions(List<Note> notes) {
    return notes.stream()
        .anyMatch(
            note ->
                note.kind() == Note.Kind.READ
                    && note.topic().equals("possession")
                    && !note.detail().equals(Possessions.FROM_FLAG));
  }

  public void note(Note.Kind kind, String topic, String detail) {
    notes.add(kind, topic, detail);
  }

  /** The whole match. The feed is spent afterwards. */
  public Match assemble() {
    List<Footage> footage = footage();
    Stints stints = new Stints(footage, notes);
    List<TrackedPeriod> periods = footage.stream().map(each -> period(each, stints)).toList();
    TrackedSquads squads = new TrackedSquads(listed, roster, stints, periods, notes);
    MatchSheet sheet =
        new MatchSheet(
            listed.id(),
            listed.kickOff(),
            listed.competition(),
            squads.of(Side.HOME),
            squads.of(Side.AWAY),
            listed.details().finished() ? listed.score() : null,
            listed.pitch(),
            periods(footage),
            incidents(stints),
            true,
            false,
            listed.details());
    return new Match(sheet, new Tracking(periods), List.of(), notes.notes());
  }

  private List<Footage> footage() {
    Plausibility.checkPositions(buffers, outsidePeriods, notes);
    notes.count(Note.Kind.DROPPED, "frames", "Frames outside the periods of play", outsidePeriods);
    notes.count(Note.Kind.DROPPED, "players", "Positions of unidentified people", unidentified);
    List<Footage> footage = new ArrayList<>();
    Bystanders bystanders = new Bystanders(listed, notes);
    for (int number = 1; number <= Period.LAST; number++) {
      PeriodBuffer buffer = buffers.get(number - 1);
      if (buffer.positions > 0) {
        Footage frames = buffer.finish(number, listedSeconds(number), roster);
        footage.add(EndChanges.undo(bystanders.removeFrom(frames), notes));
      } else if (listedSeconds(number) > 0 || buffer.frames() > 0) {
        notes.add(Note.Kind.WARNING, "coverage", "Period " + number + " has no tracking.");
      }
    }
    for (Footage each : footage) {
      Plausibility.checkFootage(each, notes);
      each.homeAttacks = Ends.homeAttacks(each, statedDirections.get(each.number), notes);
    }
    return footage;
  }

  /** The tracked periods, and any others that the metadata lists. */
  private List<Period> periods(List<Footage> footage) {
    Map<Integer, Period> periods = new TreeMap<>();
    listed.periods().stream()
        .filter(period -> listedSeconds(period.number()) == period.duration())
        .forEach(period -> periods.put(period.number(), period));
    footage.forEach(each -> periods.put(each.number, new Period(each.number, each.duration)));
    return List.copyOf(periods.values());
  }

  private double listedSeconds(int number) {
    return listed.periods().stream()
        .filter(period -> period.number() == number && period.duration() < LONGEST_PERIOD_SECONDS)
        .mapToDouble(Period::duration)
        .findFirst()
        .orElse(0);
  }

  private TrackedPeriod period(Footage footage, Stints stints) {
    List<Possession> possessions = Possessions.within(footage, statedPossessions);
    if (possessions.isEmpty()) {
      possessions = Possessions.fromFrames(footage, listed.pitch(), notes);
    } else {
      notes.add(Note.Kind.READ, "possession", "Possession comes from " + possessionSource + ".");
    }
    List<Interval> setPieces =
        statedSetPieces.isEmpty()
            ? SetPieces.infer(footage, possessions, listed.pitch(), notes)
            : statedSetPieces.stream().filter(each -> each.period() == footage.number).toList();
    return new TrackedPeriod(
        footage.number,
        footage.clock,
        footage.ball,
        footage.players,
        footage.homeAttacks,
        new Keepers(footage, roster, stints, latestKeepers, notes).find(),
        possessions,
        setPieces);
  }

  /** The vendor's incidents, with the substitutions that the frames show if it lists none. */
  private List<Incident> incidents(Stints stints) {
    boolean listsSubstitutions =
        listed.incidents().stream().anyMatch(each -> each.kind() == Incident.Kind.SUBSTITUTION);
    List<Incident> inferred = listsSubstitutions ? List.of() : stints.substitutions();
    notes.count(
        Note.Kind.INFERRED, "substitutions", "Substitutions seen in the frames", inferred.size());
    return Stream.concat(listed.incidents().stream(), inferred.stream())
        .filter(each -> each.at().period() >= 1 && each.at().period() <= Period.LAST)
        .sorted(Comparator.comparing(Incident::at))
        .toList();
  }
}
