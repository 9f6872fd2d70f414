package dev.touchline.clip;

import dev.touchline.event.Action;
import dev.touchline.event.Action.Restart;
import dev.touchline.finding.Finding;
import dev.touchline.finding.measure.Measures;
import dev.touchline.finding.measure.SideEvents;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Pitch;
import dev.touchline.numeric.Clamp;
import dev.touchline.pitch.Third;
import dev.touchline.possession.Outcome;
import dev.touchline.possession.PossessionChain;
import dev.touchline.possession.SetPiece;
import dev.touchline.possession.Turnover;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** A team's findings and set-piece routines as playlists, from its events. */
public final class TeamPlaylists {
  /** Seconds shown before an action in open play: from where its possession began, within these. */
  private static final double LEAST_BEFORE = 4;

  private static final double MOST_BEFORE = Turnover.COUNTER_SECONDS;

  /** Seconds before a set piece, which show how both sides stand. */
  private static final double SET_UP = 4;

  private static final double AFTER = 8;

  /** Once is no routine. */
  private static final int FEWEST_FOR_A_ROUTINE = 2;

  private static final String PENALTIES = "Penalties";

  private final List<SideEvents> matches;

  /** Takes the team's side of its matches, earliest first. */
  public TeamPlaylists(List<SideEvents> matches) {
    this.matches = List.copyOf(matches);
  }

  /** The name of a finding's playlist. */
  public static String nameOf(Finding finding) {
    return finding.verdict().claim().replaceFirst("\\.$", "");
  }

  /** The actions that a finding counts, with those first whose possession made the best chance. */
  public Playlist of(Finding finding) {
    return Playlist.of(
        nameOf(finding), matches.stream().map(side -> examples(side, finding)).toList());
  }

  /** One for each way in which the team takes set pieces, and for the corners that it faces. */
  public List<Playlist> routines() {
    SortedMap<String, Map<MatchId, List<Playlist.Item>>> routines = new TreeMap<>();
    for (SideEvents own : matches) {
      for (SideEvents side : List.of(own, own.opponents())) {
        List<SetPiece> bestFirst = new ArrayList<>(side.setPieces());
        bestFirst.sort(Comparator.comparingDouble(one -> -expectedGoals(side, one.shots())));
        for (SetPiece one : bestFirst) {
          routineOf(one, own)
              .map(name -> routines.computeIfAbsent(name, first -> new LinkedHashMap<>()))
              .map(byMatch -> byMatch.computeIfAbsent(own.match().id(), first -> new ArrayList<>()))
              .ifPresent(items -> items.add(item(own, one)));
        }
      }
    }
    return routines.entrySet().stream()
        .map(routine -> Playlist.of(routine.getKey(), List.copyOf(routine.getValue().values())))
        .filter(
            playlist ->
                playlist.items().size() >= FEWEST_FOR_A_ROUTINE
                    || playlist.name().equals(PENALTIES))
        .toList();
  }

  private static Optional<String> routineOf(SetPiece one, SideEvents own) {
    if (one.side() != own.side()) {
      return Optional.of("Corners against them").filter(name -> one.kind() == Restart.CORNER);
    }
    Pitch pitch = own.pitch();
    Action delivery = one.delivery();
    return Optional.ofNullable(
        switch (one.kind()) {
          case CORNER ->
              one.target(pitch) == SetPiece.Target.UNKNOWN
                  ? null
                  : "Corners from the %s: %s"
                      .formatted(
                          delivery.y() > 0 ? "left" : "right", Clip.words(one.target(pitch)));
          case FREE_KICK ->
              one.target(pitch) == SetPiece.Target.DIRECT
                  ? "Free kicks: direct"
                  : one.isIntoBox(pitch) ? "Free kicks: into the box" : null;
          case GOAL_KICK ->
              Float.isNaN(delivery.endX())
                  ? null
                  : Third.of(delivery.endX(), pitch) == Third.DEFENSIVE
                      ? "Goal kicks: short"
                      : "Goal kicks: long";
          case THROW_IN -> one.isLongThrow(pitch) ? "Long throws" : null;
          case PENALTY -> PENALTIES;
          case KICK_OFF, NONE -> null;
        });
  }

  private static Playlist.Item item(SideEvents own, SetPiece one) {
    Action delivery = one.delivery();
    double last =
        one.shots().stream().mapToDouble(Action::seconds).max().orElse(delivery.seconds());

    return item(
        own,
        delivery,
        delivery.seconds() - SET_UP,
        Math.max(delivery.seconds() + AFTER, last + Coding.FLIGHT),
        one.shots());
  }

  private static List<Playlist.Item> examples(SideEvents side, Finding finding) {
    record Example(Playlist.Item item, double worth) {}
    Set<Action> counted =
        Set.copyOf(Measures.count(finding.measure(), side).showing(finding.evidence().isAbove()));
    List<Example> examples = new ArrayList<>();
    for (PossessionChain chain : side.everyChain()) {
      List<Action> shots =
          chain.onBall().stream().filter(action -> action.type() == Action.Type.SHOT).toList();

      List<Action> shown = chain.play().stream().filter(counted::contains).toList();
      if (!shown.isEmpty()) {
        Action action = shown.get(shown.size() - 1);
        double at = action.seconds();
        double before = Clamp.between(LEAST_BEFORE, at - chain.first().seconds(), MOST_BEFORE);
        Playlist.Item item = item(side, action, at - before, at + AFTER, shots);
        examples.add(new Example(item, expectedGoals(side, shots)));
      }
    }
    return examples.stream()
        .sorted(Comparator.comparingDouble(Example::worth).reversed())
        .map(Example::item)
        .toList();
  }

  private static Playlist.Item item(
      SideEvents own, Action action, double start, double end, List<Action> shots) {
    Outcome best =
        shots.stream().map(Outcome::ofShot).min(Comparator.naturalOrder()).orElse(Outcome.LOSS);
    MatchSheet match = own.match();
    Interval play = new Interval(action.period(), Math.max(0, start), end);
    return new Playlist.Item(
        match,
        Clip.of(match, own.side(), "", play)
            .with("Player", match.team(action.side()), action.player())
            .with("Outcome", best));
  }

  private static double expectedGoals(SideEvents side, List<Action> shots) {
    return shots.stream().mapToDouble(side::expectedGoals).sum();
  }
}
