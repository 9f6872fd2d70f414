package dev.touchline.analysis;

import dev.touchline.event.Action;
import dev.touchline.finding.Checkpoint;
import dev.touchline.finding.Departure;
import dev.touchline.finding.FindingBacktest;
import dev.touchline.finding.FindingEngine;
import dev.touchline.finding.MatchProfile;
import dev.touchline.finding.Performance;
import dev.touchline.finding.Persistence;
import dev.touchline.finding.Profile;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.history.Competition;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.value.Calibration;
import dev.touchline.workspace.Kept;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Teams against their competition's norms, and the findings that follow. */
public final class ProfileAnalysis {
  private static final Kept<MatchProfile> OF_EVENTS =
      new Kept<>("event_measures", Measures.VERSION, MatchProfile.class);

  private static final int MOST_IDS_LISTED = 5;

  private final Baseline baseline;
  private final ShapeProfiles shapes;
  private final Remembered<List<Performance>> performances;
  private final Remembered<List<Performance>> withoutMotion;
  private final Map<Question, Profile> profiles = new ConcurrentHashMap<>();
  private final Map<MatchId, Persistence> persistence = new ConcurrentHashMap<>();

  /** What a profile depends on. The team does not come into it, so all teams share one. */
  private record Question(List<Season> seasons, Scope scope, List<MatchId> named) {}

  ProfileAnalysis(Baseline baseline) {
    this.baseline = baseline;
    shapes = new ShapeProfiles(baseline);
    performances = new Remembered<>(matches -> measure(matches, ShapeProfiles.Measured::all));
    withoutMotion = new Remembered<>(matches -> measure(matches, ShapeProfiles.Measured::still));
  }

  /**
   * Every team of the study's seasons, each over the same dates, venue and number of matches. Where
   * matches are named, the teams in them are measured on those and the rest on all of theirs.
   */
  public Profile profile(Study study) {
    Scope scope = study.scope().withTeam(null);
    List<MatchSheet> named = scope.matches().isEmpty() ? List.of() : study.matches();
    return profiles.computeIfAbsent(
        new Question(study.seasons(), scope, named.stream().map(MatchSheet::id).toList()),
        question ->
            Profile.of(
                scope,
                performances(study.peers()).stream().filter(one -> counts(one, named)).toList()));
  }

  /**
   * The engine for a study's question, knowing the competition up to the end of its dates. An
   * undated match says nothing of what comes next, unless all are undated.
   */
  public FindingEngine engine(Study study) {
    List<MatchSheet> peers = study.peers();
    Persistence known =
        peers.stream()
            .filter(match -> match.kickOff() != null)
            .reduce((earlier, later) -> later)
            .or(() -> peers.stream().reduce((earlier, later) -> later))
            .map(
                latest ->
                    persistence.computeIfAbsent(
                        latest.id(), id -> persistenceOf(performances(yearUpTo(latest)))))
            .orElseGet(() -> persistenceOf(List.of()));
    return new FindingEngine(profile(study), known);
  }

  /** Asks the engine after every round of the study's seasons, hiding what was yet to be played. */
  public FindingBacktest backtest(Study study, int last) {
    FindingBacktest backtest = new FindingBacktest();
    for (Study part : study.bySeason()) {
      Season season = part.seasons().get(0);
      List<Performance> whole =
          performances(
              baseline.matches().stream()
                  .filter(match -> Season.of(match).equals(season))
                  .toList());
      for (Checkpoint point : Checkpoint.through(whole, 1)) {
        List<Performance> earlier = point.earlier(whole);
        Map<TeamId, List<Performance>> played = Performance.byTeam(earlier);
        List<TeamId> ready =
            part.teams().stream()
                .filter(team -> played.getOrDefault(team, List.of()).size() >= last)
                .toList();
        LocalDate from = study.scope().from();
        if (!ready.isEmpty() && (from == null || !point.day().isBefore(from))) {
          backtest.add(point, engineAfter(earlier.get(earlier.size() - 1).match(), last), ready);
        }
      }
    }
    return backtest;
  }

  /** On each team's last matches of a season, knowing nothing of the matches that came later. */
  FindingEngine engineAfter(MatchSheet latest, int last) {
    Calibration level = baseline.values().calibrationAtTheTime(latest);
    List<Performance> year =
        uncalibrated(yearUpTo(latest), upTo(latest)).map(one -> one.calibrated(level)).toList();
    Season season = Season.of(latest);
    return new FindingEngine(
        Profile.of(
            Scope.ALL.withLast(last),
            year.stream().filter(one -> Season.of(one.match()).equals(season)).toList()),
        persistenceOf(year));
  }

  /** How a side's match differed from its earlier ones of the season, the most unusual first. */
  public List<Departure> departures(MatchSheet match, Side side) {
    TeamId team = match.team(side).id();
    List<MatchSheet> earlier =
        baseline.matches().stream()
            .filter(other -> other.involves(team) && Season.of(other).equals(Season.of(match)))
            .filter(
                other ->
                    match.kickOff() != null && MatchSheet.BY_KICK_OFF.compare(other, match) < 0)
            .toList();
    Calibration level =
        match.hasEvents() ? baseline.values().calibrationAtTheTime(match) : Calibration.NONE;
    Function<List<MatchSheet>, List<Performance>> own =
        some ->
            uncalibrated(some, upTo(match))
                .filter(one -> one.team().equals(team))
                .map(one -> one.calibrated(level))
                .toList();
    return own.apply(List.of(match)).stream()
        .flatMap(one -> Departure.of(one, own.apply(earlier)).stream())
        .toList();
  }

  /** One team's side of those of some matches that were played to the end, in order. */
  public List<Performance> performances(List<MatchSheet> matches, TeamId team) {
    return performances(matches).stream().filter(one -> one.team().equals(team)).toList();
  }

  /** A team's events in those of some matches that have them, for pictures and clips. */
  public List<SideEvents> events(List<MatchSheet> matches, TeamId team) {
    List<MatchSheet> covered = finished(MatchSheet.withEvents(matches));
    Map<MatchId, List<Action>> actions = baseline.actions(covered);
    return covered.stream()
        .map(
            match ->
                eventsOf(
                    match,
                    match.sideOf(team).orElseThrow(),
                    actions.getOrDefault(match.id(), List.of()),
                    baseline.values().calibration(match)))
        .toList();
  }

  /**
   * Which of some matches were stored before crosses, duels and the like were kept, if any were.
   */
  public static Optional<String> storedWithoutDetail(List<MatchSheet> matches) {
    List<String> ids =
        matches.stream()
            .filter(match -> match.details().lacksQualifiers())
            .map(match -> match.id().id())
            .toList();
    int listed = Math.min(ids.size(), MOST_IDS_LISTED);
    String named =
        String.join(", ", ids.subList(0, listed))
            + (listed < ids.size() ? " and " + (ids.size() - listed) + " more" : "");
    return ids.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "Crosses, duels, headers and corners' swing are missing from matches that an earlier release stored. Import these again: "
                + named
                + ".");
  }

  /**
   * A caution for a workspace of one club's matches, where every other team was seen against it.
   */
  public static Optional<String> seenAgainstOneTeam(Study study) {
    List<MatchSheet> peers = study.peers();
    List<TeamId> everPresent =
        peers.stream()
            .limit(1)
            .flatMap(match -> Stream.of(match.home().id(), match.away().id()))
            .filter(team -> peers.stream().allMatch(match -> match.involves(team)))
            .toList();
    return everPresent.size() == 1
        ? Optional.of(
            "Every match here is one of %1$s's, so the norms are those of teams playing %1$s."
                .formatted(study.names().of(everPresent.get(0))))
        : Optional.empty();
  }

  /** Both sides of each match that was played to the end, in order. */
  List<Performance> performances(List<MatchSheet> matches) {
    return uncalibrated(matches, match -> true)
        .map(
            one ->
                one.match().hasEvents()
                    ? one.calibrated(baseline.values().calibration(one.match()))
                    : one)
        .toList();
  }

  private Stream<Performance> uncalibrated(List<MatchSheet> matches, Predicate<MatchSheet> known) {
    List<MatchSheet> finished = finished(matches);
    List<MatchSheet> odd = shapes.withUnusualFrames(finished, known);
    Map<MatchId, List<Performance>> still = Remembered.byId(odd, withoutMotion.of(odd));
    List<List<Performance>> whole = performances.of(finished);
    return IntStream.range(0, finished.size())
        .mapToObj(at -> still.getOrDefault(finished.get(at).id(), whole.get(at)))
        .flatMap(List::stream);
  }

  private static List<MatchSheet> finished(List<MatchSheet> matches) {
    return matches.stream().filter(match -> match.details().finished()).toList();
  }

  private static Predicate<MatchSheet> upTo(MatchSheet latest) {
    return match -> MatchSheet.BY_KICK_OFF.compare(match, latest) <= 0;
  }

  SideEvents eventsOf(MatchSheet match, Side side, List<Action> actions, Calibration calibration) {
    IdentityHashMap<Action, Double> worth = new IdentityHashMap<>();
    baseline
        .values()
        .shots(match, actions, calibration)
        .forEach(shot -> worth.put(shot.action(), shot.xg()));
    return SideEvents.of(match, side, actions, shot -> worth.getOrDefault(shot, 0.0));
  }

  private static boolean counts(Performance one, List<MatchSheet> named) {
    return named.stream().noneMatch(match -> match.involves(one.team()))
        || named.stream().anyMatch(match -> match.id().equals(one.match().id()));
  }

  /** The competition's year up to a match. Older play says little, and would cost time. */
  private List<MatchSheet> yearUpTo(MatchSheet latest) {
    Season season = Season.of(latest);
    LocalDate yearBefore = latest.date().orElse(LocalDate.MAX).minusYears(1);
    return baseline.matches().stream()
        .filter(match -> Competition.of(match).equals(season.competition()))
        .filter(upTo(latest))
        .filter(
            match ->
                Season.of(match).equals(season)
                    || match.date().filter(yearBefore::isBefore).isPresent())
        .toList();
  }

  private Persistence persistenceOf(List<Performance> known) {
    return new Persistence(known, baseline.model(FindingModels.PERSISTENCE));
  }

  private List<List<Performance>> measure(
      List<MatchSheet> matches, Function<ShapeProfiles.Measured, MatchProfile> part) {
    List<MatchSheet> covered = MatchSheet.withEvents(matches);
    Iterator<MatchProfile> ofEvents =
        baseline
            .keptFromActions(
                OF_EVENTS.given(baseline.values().models()),
                covered,
                (match, actions) ->
                    MatchProfile.of(eventsOf(match, Side.HOME, actions, Calibration.NONE)))
            .iterator();

    Iterator<ShapeProfiles.Measured> ofShapes = shapes.of(matches).iterator();
    List<List<Performance>> measured = new ArrayList<>();
    for (MatchSheet match : matches) {
      MatchProfile profile =
          (match.hasEvents() ? ofEvents.next() : MatchProfile.NONE)
              .plus(part.apply(ofShapes.next()));
      measured.add(
          Stream.of(Side.values())
              .map(side -> new Performance(match, side, profile.amounts(side)))
              .toList());
    }
    return measured;
  }

  /** Keeps each match's result ahead of need. */
  void count(List<MatchSheet> matches) {
    performances.of(finished(matches));
  }
}
