package dev.touchline.lineup;

import static java.util.stream.Collectors.joining;

import dev.touchline.formation.name.Formation;
import dev.touchline.history.Teammate;
import dev.touchline.lineup.goals.GoalValue;
import dev.touchline.lineup.goals.SelectionTerm;
import dev.touchline.lineup.squad.Absentee;
import dev.touchline.lineup.squad.Arrangement;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.numeric.Assignment;
import dev.touchline.numeric.Estimate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A picked side beside the team's usual one.
 *
 * @param best compared with the usual side
 * @param replacements one for each player who is not in the usual side
 * @param missedSquads in a row, for those picks whose fitness is in doubt
 */
public record Advice(
    Lineup best, List<Replacement> replacements, Map<PlayerId, Integer> missedSquads) {
  /** A pick who has missed this many squads in a row may well be injured. */
  private static final int DOUBTFUL = 3;

  /** A second reason is given if it is worth this share of the first. */
  private static final double SECOND_REASON = 0.5;

  /** Who takes whose place, and why. */
  public record Replacement(Teammate in, Teammate out, String reason) {}

  static Advice of(
      Lineup best, Arrangement usual, Brief brief, List<Absentee> absent, GoalValue goals) {
    Arrangement side = best.side();
    int count = best.in().size();
    int[] ours = best.in().stream().mapToInt(player -> side.ids().indexOf(player.id())).toArray();
    int[] theirs =
        best.out().stream().mapToInt(player -> usual.ids().indexOf(player.id())).toArray();
    double[] apart = new double[count * count];
    Arrays.setAll(
        apart,
        cell ->
            Formation.misfit(
                usual.position(theirs[cell % count]),
                side.formation().slots().get(ours[cell / count])));
    Assignment nearest = new Assignment(count);
    nearest.solve(apart, count, count);

    List<Replacement> replacements = new ArrayList<>();
    for (int index = 0; index < count; index++) {
      int slot = ours[index];
      int usualSlot = theirs[nearest.columnOf(index)];
      Teammate in = side.players().get(slot).player();
      Candidate out = usual.players().get(usualSlot);
      String reason =
          forced(in, out, side.position(slot), brief, absent)
              .orElseGet(() -> merits(brief.objective(), goals.lead(side, slot, usual, usualSlot)));
      replacements.add(new Replacement(in, out.player(), reason));
    }
    Map<PlayerId, Integer> missed = new TreeMap<>();
    side.ids().stream()
        .filter(goals.team().players()::contains)
        .forEach(player -> missed.put(player, goals.team().missedSquads(player)));
    missed.values().removeIf(squads -> squads < DOUBTFUL);
    return new Advice(best, replacements, missed);
  }

  /** The cause, if it is not a matter of value. */
  private static Optional<String> forced(
      Teammate in, Candidate out, Position position, Brief brief, List<Absentee> absent) {
    String name = out.player().name();
    for (Absentee absentee : absent) {
      if (absentee.player().id().equals(out.id())) {
        return Optional.of(name + " is out (" + absentee.reason() + ")");
      }
    }
    if (brief.unavailable().contains(out.id())) {
      return Optional.of(name + " is ruled out");
    }
    if (brief.mustPlay().contains(in.id())) {
      return Optional.of("has to play");
    }
    if (!out.tried()) {
      return Optional.of(name + " has played too little to be judged");
    }
    return out.versatility().isAtHome(position)
        ? Optional.empty()
        : Optional.of(
            "the shape needs a player at %s, where %s seldom plays"
                .formatted(position.label(), name));
  }

  private static String merits(Objective objective, Map<SelectionTerm, Double> lead) {
    if (objective != Objective.GOALS) {
      return "adds more by " + objective.name().toLowerCase(Locale.ROOT);
    }
    double most = Collections.max(lead.values());
    if (most <= 0) {
      return "lets teammates play where they are better";
    }
    return lead.entrySet().stream()
        .filter(term -> term.getValue() >= SECOND_REASON * most)
        .sorted(Map.Entry.<SelectionTerm, Double>comparingByValue().reversed())
        .limit(2)
        .map(term -> term.getKey().reason())
        .collect(joining(" and "));
  }

  /** Why a pick is a surprise; empty if it is none. */
  public String reasonFor(Pick pick) {
    List<String> reasons = new ArrayList<>();
    for (Replacement change : replacements) {
      if (change.in.equals(pick.player())) {
        reasons.add("for " + change.out.name() + ": " + change.reason);
      }
    }
    reasons.addAll(doubtsAbout(pick));
    return String.join("; ", reasons);
  }

  /** What a coach should check before following the pick. */
  public List<String> doubtsAbout(Pick pick) {
    List<String> doubts = new ArrayList<>();
    if (pick.standIn()) {
      doubts.add("seldom plays there");
    }
    Integer missed = missedSquads.get(pick.player().id());
    if (missed != null) {
      doubts.add("missed the last " + missed + " squads");
    }
    return doubts;
  }

  /** The gain over the usual side and how sure it is, in a sentence or two. */
  public String verdict() {
    if (replacements.isEmpty()) {
      return "This is the usual eleven, in a " + best.formation() + ".";
    }
    Estimate gain = best.goals();
    return String.format(
        Locale.ROOT,
        "A %s with %s to the usual side: %+.2f goals a match (%+.2f to %+.2f). %s",
        best.formation(),
        replacements.size() == 1 ? "one change" : replacements.size() + " changes",
        gain.value(),
        gain.low(),
        gain.high(),
        !best.isDistinct()
            ? "The two sides cannot be told apart."
            : gain.value() > 0 ? "It is clearly better." : "It is clearly worse.");
  }
}
