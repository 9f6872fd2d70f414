package dev.touchline.join;

import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.TeamSheet;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Narrows down, from match sheets alone, which event feeds could go with a tracking feed. */
public final class Candidates {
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
  private final KickOffIndex unclaimed;
  private final Map<MatchId, Profile> profiles = new HashMap<>();

  public Candidates(
      List<MatchSheet> trackingFeeds, List<MatchSheet> eventFeeds, IdMapping mapping) {
    Map<String, List<MatchSheet>> byId = new HashMap<>();
    Map<MatchId, MatchSheet> rest = new LinkedHashMap<>();
    for (MatchSheet events : eventFeeds) {
      rest.put(events.id(), events);
      events
          .id()
          .spellings()
          .forEach(id -> byId.computeIfAbsent(id, any -> new ArrayList<>()).add(events));
    }
    for (MatchSheet tracking : trackingFeeds) {
      Stream.concat(mapping.givenFor(tracking.id()).stream(), Stream.of(tracking.id().qualified()))
          .flatMap(id -> byId.getOrDefault(id, List.of()).stream())
          .map(
              events ->
                  new Candidate(
                      events,
                      mapping.pairs(tracking.id(), events.id())
                          ? Link.Basis.MAPPING
                          : Link.Basis.VENDOR_ID,
                      true))
          .forEach(
              candidate -> {
                stated.computeIfAbsent(tracking.id(), unused -> new ArrayList<>()).add(candidate);
                rest.remove(candidate.events.id());
              });
    }
    unclaimed = new KickOffIndex(rest.values());
  }

  /** The likeliest first. */
  public List<Candidate> of(MatchSheet tracking) {
    List<MatchSheet> near = unclaimed.near(tracking).toList();
    if (near.isEmpty()) {
      return stated.getOrDefault(tracking.id(), List.of());
    }
    Profile profile = Profile.of(tracking);
    Stream<Candidate> possible =
        near.stream()
            .map(
                events ->
                    rank(profile, profiles.computeIfAbsent(events.id(), id -> Profile.of(events))))
            .filter(
                ranked ->
                    ranked.candidate.alike
                        || KickOffIndex.areDated(tracking, ranked.candidate.events))
            .sorted(Comparator.comparingDouble(Ranked::resemblance).reversed())
            .limit(MOST_TRIED)
            .map(Ranked::candidate);
    return Stream.concat(stated.getOrDefault(tracking.id(), List.of()).stream(), possible).toList();
  }

  /**
   * Of feeds of one day, those with the same teams by name: grounds for a hint, never for a join.
   */
  static boolean looksTheSame(MatchSheet tracking, MatchSheet events) {
    return KickOffIndex.areDated(tracking, events) && namesShared(tracking, events) == 2;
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
    boolean scoreFits = Duplicates.scoresFit(tracking.sheet, events.sheet);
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
}
