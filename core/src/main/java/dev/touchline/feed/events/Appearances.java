package dev.touchline.feed.events;

import dev.touchline.event.Action;
import dev.touchline.feed.Findings;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out who was on the pitch when, from line-ups, substitutions, dismissals and touches. */
final class Appearances {
  /** Seconds by which a stint outlasts its last action, so that it contains it. */
  static final double INSTANT = 0.001;

  private static final int ELEVEN = 11;

  /** Minutes by which touches may move a substitution that the vendor times roughly. */
  private static final double LARGEST_CORRECTION = 8;

  private record Span(Side side, Moment first, Moment last) {}

  /** In order of first touch. */
  private final Map<PlayerId, Span> touches = new LinkedHashMap<>();

  private final List<Incident> incidents = new ArrayList<>();
  private final List<Period> periods;
  private final Findings findings;
  private final boolean substitutionsGiven;

  Appearances(List<Action> play, List<Incident> known, List<Period> periods, Findings findings) {
    this.periods = periods;
    this.findings = findings;
    substitutionsGiven = known.stream().anyMatch(incident -> incident.replacement() != null);
    for (Action action : play) {
      // A foul may be a card for somebody on the bench.
      if (action.player() != null && action.type() != Action.Type.FOUL) {
        touches.merge(
            action.player(),
            new Span(action.side(), action.at(), action.at()),
            (earlier, now) -> new Span(earlier.side, earlier.first, now.last));
      }
    }
    known.forEach(incident -> incidents.add(fittedToTouches(incident)));
    incidents.sort(Incidents.BY_TIME);
  }

  /** With any substitutions that {@link #of} had to infer. */
  List<Incident> incidents() {
    return incidents;
  }

  /** The team with its stints. Stints that the vendor lists are kept. */
  TeamSheet of(Side side, TeamSheet team) {
    if (team.squad().stream().anyMatch(player -> !player.onPitch().isEmpty())) {
      return team;
    }
    Set<PlayerId> starters = new LinkedHashSet<>();
    team.starters().forEach(player -> starters.add(player.id()));
    List<PlayerId> unexplained = unexplained(side, starters);
    if (starters.isEmpty()) {
      List<PlayerId> first = unexplained.subList(0, Math.min(ELEVEN, unexplained.size()));
      starters.addAll(first);
      first.clear();
      inferSubstitutions(side, starters, unexplained);
      warn(
          "No line-up is given for "
              + team.name()
              + "; starters and minutes are inferred from touches");
    } else if (starters.size() != ELEVEN) {
      warn(team.name() + " are listed with " + starters.size() + " starters");
    } else if (!unexplained.isEmpty() && !substitutionsGiven) {
      inferSubstitutions(side, starters, unexplained);
      findings.add(
          Note.Kind.INFERRED,
          EventFeed.LINE_UPS,
          "The events' substitutions for " + team.name() + " are inferred from touches.");
    }
    Map<PlayerId, List<Interval>> stints = stints(side, starters);
    List<Player> squad = new ArrayList<>();
    for (Player player : team.squad()) {
      squad.add(
          player.withPlay(
              starters.contains(player.id()), stints.getOrDefault(player.id(), List.of())));
    }
    return team.withSquad(squad);
  }

  /** A substitution comes after the leaver's last touch and before the newcomer's first. */
  private Incident fittedToTouches(Incident incident) {
    if (incident.kind() != Incident.Kind.SUBSTITUTION) {
      return incident;
    }
    Span leaver = touches.get(incident.player());
    Span newcomer = touches.get(incident.replacement());
    Moment at = incident.at();
    if (leaver != null && !leaver.last.isBefore(at)) {
      at = new Moment(leaver.last.period(), leaver.last.seconds() + INSTANT);
    }
    if (newcomer != null && newcomer.first.isBefore(at)) {
      at = newcomer.first;
    }
    double correction = Math.abs(at.clockMinutes() - incident.at().clockMinutes());
    return correction <= LARGEST_CORRECTION ? incident.movedTo(at) : incident;
  }

  /** Players who touch the ball but neither start nor come on, in order of first touch. */
  private List<PlayerId> unexplained(Side side, Set<PlayerId> starters) {
    List<PlayerId> players = new ArrayList<>(touches.keySet());
    players.removeIf(player -> span(player).side != side || starters.contains(player));
    players.removeAll(incidents.stream().map(Incident::replacement).toList());
    return players;
  }

  /** Each newcomer replaces the team-mate who has been silent the longest and stays so. */
  private void inferSubstitutions(Side side, Set<PlayerId> starters, List<PlayerId> newcomers) {
    List<PlayerId> replaceable = new ArrayList<>(starters);
    replaceable.retainAll(touches.keySet());
    incidents.stream()
        .filter(Appearances::takesPlayerOff)
        .forEach(incident -> replaceable.remove(incident.player()));
    for (PlayerId newcomer : newcomers) {
      Moment entry = span(newcomer).first;
      Optional<PlayerId> leaver =
          replaceable.stream()
              .filter(player -> span(player).last.isBefore(entry))
              .min(Comparator.comparing(player -> span(player).last));
      leaver.ifPresent(replaceable::remove);
      replaceable.add(newcomer);
      incidents.add(
          new Incident(Incident.Kind.SUBSTITUTION, entry, side, leaver.orElse(null), newcomer));
    }
    incidents.sort(Incidents.BY_TIME);
  }

  private Map<PlayerId, List<Interval>> stints(Side side, Set<PlayerId> starters) {
    Map<PlayerId, List<Interval>> stints = new HashMap<>();
    Map<PlayerId, Double> onSince = new HashMap<>();
    starters.forEach(player -> onSince.put(player, 0.0));
    for (Period period : periods) {
      for (Incident change : incidents) {
        Moment at = change.at();
        if (change.side() == side && at.period() == period.number() && takesPlayerOff(change)) {
          addStint(stints, change.player(), onSince.remove(change.player()), at);
          if (change.replacement() != null) {
            onSince.putIfAbsent(change.replacement(), at.seconds());
          }
        }
      }
      Moment whistle = period.whole().until();
      onSince.forEach((player, since) -> addStint(stints, player, since, whistle));
      onSince.replaceAll((player, since) -> 0.0);
    }
    return stints;
  }

  private static void addStint(
      Map<PlayerId, List<Interval>> stints,
      @Nullable PlayerId player,
      @Nullable Double since,
      Moment until) {
    if (player != null && since != null && since < until.seconds()) {
      stints
          .computeIfAbsent(player, unused -> new ArrayList<>())
          .add(new Interval(until.period(), since, until.seconds()));
    }
  }

  private static boolean takesPlayerOff(Incident incident) {
    return incident.isDismissal() || incident.kind() == Incident.Kind.SUBSTITUTION;
  }

  private Span span(PlayerId player) {
    return Objects.requireNonNull(touches.get(player));
  }

  private void warn(String detail) {
    findings.add(Note.Kind.WARNING, EventFeed.LINE_UPS, detail + ".");
  }
}
