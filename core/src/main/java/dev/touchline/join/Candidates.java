package dev.touchline.join;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.Score;
import dev.touchline.match.TeamSheet;
import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Narrows down, from match sheets alone, which event feeds could go with a tracking feed. */
public final class Candidates {
  /** Vendors give local times, UTC or only the day. */
  private static final Duration SAME_DAY = Duration.ofHours(38);

  private static final int MOST_TRIED = 16;

  /** The share of shirts that must agree, either way round, for two sheets to look alike. */
  private static final double SHIRTS_ALIKE = 0.7;

  private static final int HIGHEST_SHIRT = 999;

  /**
   * An event feed to try.
   *
   * @param basis what would join it; only {@code BALL} can fail
   * @param alike whether neither the score nor the shirts speak against it
   */
  public record Candidate(MatchSheet events, Link.Basis basis, boolean alike) {}

  private record Profile(MatchSheet sheet, BitSet homeShirts, BitSet awayShirts) {
    static Profile of(MatchSheet sheet) {
      return new Profile(sheet, shirts(sheet.home()), shirts(sheet.away()));
    }
  }

  private record Ranked(Candidate candidate, double resemblance) {}

  private final Map<MatchId, List<Candidate>> stated = new HashMap<>();
  private final List<Profile> unclaimed = new ArrayList<>();

  public Candidates(
      List<MatchSheet> trackingFeeds, List<MatchSheet> eventFeeds, IdMapping mapping) {
    for (MatchSheet events : eventFeeds) {
      boolean claimed = false;
      for (MatchSheet tracking : trackingFeeds) {
        boolean mapped = mapping.pairs(tracking.id(), events.id());
        if (mapped || tracking.id().equals(events.id())) {
          stated
              .computeIfAbsent(tracking.id(), unused -> new ArrayList<>())
              .add(new Candidate(events, mapped ? Link.Basis.MAPPING : Link.Basis.VENDOR_ID, true));
          claimed = true;
        }
      }
      if (!claimed && !trackingFeeds.isEmpty()) {
        unclaimed.add(Profile.of(events));
      }
    }
  }

  /** The likeliest first. */
  public List<Candidate> of(MatchSheet tracking) {
    Profile profile = Profile.of(tracking);
    Stream<Candidate> possible =
        unclaimed.stream()
            .filter(events -> !isAnotherDay(tracking, events.sheet))
            .map(events -> rank(profile, events))
            .filter(ranked -> ranked.candidate.alike || isDated(tracking, ranked.candidate.events))
            .sorted(Comparator.comparingDouble(Ranked::resemblance).reversed())
            .limit(MOST_TRIED)
            .map(Ranked::candidate);
    return Stream.concat(stated.getOrDefault(tracking.id(), List.of()).stream(), possible).toList();
  }

  /** The same teams by name on the same day: grounds for a hint, never for a join. */
  static boolean looksTheSame(MatchSheet tracking, MatchSheet events) {
    return isDated(tracking, events)
        && !isAnotherDay(tracking, events)
        && namesShared(tracking, events) == 2;
  }

  private static Ranked rank(Profile tracking, Profile events) {
    double shirts =
        Math.max(
            Math.min(
                share(tracking.homeShirts, events.homeShirts),
                share(tracking.awayShirts, events.awayShirts)),
            Math.min(
                share(tracking.homeShirts, events.awayShirts),
                share(tracking.awayShirts, events.homeShirts)));
    Score first = tracking.sheet.score();
    Score second = events.sheet.score();
    boolean scoreFits =
        first == null
            || second == null
            || first.equals(second)
            || (first.home() == second.away() && first.away() == second.home());
    boolean sameId = tracking.sheet.id().id().equals(events.sheet.id().id());
    return new Ranked(
        new Candidate(events.sheet, Link.Basis.BALL, scoreFits && shirts >= SHIRTS_ALIKE),
        shirts
            + (scoreFits ? 1 : 0)
            + (sameId ? 1 : 0)
            + namesShared(tracking.sheet, events.sheet));
  }

  private static long namesShared(MatchSheet first, MatchSheet second) {
    return Stream.of(first.home().name(), first.away().name())
        .filter(
            name ->
                name.equalsIgnoreCase(second.home().name())
                    || name.equalsIgnoreCase(second.away().name()))
        .count();
  }

  /** The share of the smaller set that is in the other. An empty set barely passes. */
  private static double share(BitSet first, BitSet second) {
    BitSet both = (BitSet) first.clone();
    both.and(second);
    int fewer = Math.min(first.cardinality(), second.cardinality());
    return fewer == 0 ? SHIRTS_ALIKE : (double) both.cardinality() / fewer;
  }

  private static BitSet shirts(TeamSheet team) {
    BitSet shirts = new BitSet();
    for (Player player : team.squad()) {
      Integer shirt = player.shirt();
      if (shirt != null && shirt >= 0 && shirt <= HIGHEST_SHIRT && !player.onPitch().isEmpty()) {
        shirts.set(shirt);
      }
    }
    return shirts;
  }

  private static boolean isDated(MatchSheet first, MatchSheet second) {
    return first.kickOff() != null && second.kickOff() != null;
  }

  private static boolean isAnotherDay(MatchSheet first, MatchSheet second) {
    return first.kickOff() != null
        && second.kickOff() != null
        && Duration.between(first.kickOff(), second.kickOff()).abs().compareTo(SAME_DAY) > 0;
  }
}
