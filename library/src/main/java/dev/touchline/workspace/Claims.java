package dev.touchline.workspace;

import dev.touchline.match.RefusedException;
import dev.touchline.vendor.Survey;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which delivery of one import gave each feed, so that two never overwrite each other unseen. */
final class Claims {
  /** The rank of a delivery that is already stored, and so beats every other. */
  static final int STORED = -1;

  private final Map<RowKey, String> storedFingerprints = new HashMap<>();
  private final Map<RowKey, Claim> claims = new HashMap<>();
  private final List<RefusedException> refusals = new ArrayList<>();

  /**
   * @param rank of two deliveries that disagree about a feed, the lower wins
   */
  record Claim(RowKey key, String fingerprint, String file, int rank, List<String> warnings)
      implements Serializable {}

  Claims(Snapshot snapshot) {
    SheetTables.MATCHES
        .readAll(snapshot)
        .forEach((key, rows) -> storedFingerprints.put(key, rows.get(0).fingerprint()));
  }

  synchronized void stakeStored(RowKey key, String file) {
    claims.put(
        key, new Claim(key, storedFingerprints.getOrDefault(key, ""), file, STORED, List.of()));
  }

  /** Records the claim unless a better one stands. True when its feed has to be written. */
  synchronized boolean stake(Claim claim) {
    Claim rival = claims.putIfAbsent(claim.key, claim);
    if (rival == null) {
      return !isStored(claim);
    }
    if (rival.fingerprint.equals(claim.fingerprint)) {
      return false;
    }
    Claim winner = claim.rank < rival.rank ? claim : rival;
    Claim loser = claim.rank < rival.rank ? rival : claim;
    claims.put(claim.key, winner);
    refuse(
        new RefusedException(
            "%s: match %s is also in %s, which differs and was kept. To use this file, import it on its own."
                .formatted(loser.file, claim.key.matchId(), winner.file)));
    return winner.equals(claim);
  }

  synchronized boolean holds(Claim claim) {
    return claim.equals(claims.get(claim.key));
  }

  synchronized void refuse(RefusedException refusal) {
    refusals.add(refusal);
  }

  synchronized List<Claim> standing() {
    return List.copyOf(claims.values());
  }

  synchronized List<RefusedException> refusals() {
    return List.copyOf(refusals);
  }

  synchronized ImportSummary summary(Survey survey) {
    List<Claim> written = claims.values().stream().filter(claim -> !isStored(claim)).toList();
    int replaced =
        (int) written.stream().filter(claim -> storedFingerprints.containsKey(claim.key)).count();
    return new ImportSummary(
        written.size() - replaced,
        replaced,
        claims.size() - written.size(),
        written.stream().flatMap(claim -> claim.warnings.stream()).sorted().toList(),
        Stream.concat(survey.refusals().stream(), refusals.stream())
            .sorted(Comparator.comparing(RefusedException::toString))
            .toList(),
        survey.unrelated());
  }

  private boolean isStored(Claim claim) {
    return claim.fingerprint.equals(storedFingerprints.get(claim.key));
  }
}
