package dev.touchline.workspace;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.vendor.Survey;
import java.io.Serializable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Which delivery of one import gave each feed, so that two never overwrite each other unseen. */
final class Claims {
  /** The rank of a delivery that is already stored, and so beats every other. */
  private static final int STORED = -1;

  private final Map<RowKey, SheetTables.MatchRow> stored = new HashMap<>();
  private final Snapshot snapshot;
  private final Map<RowKey, Claim> claims = new HashMap<>();
  private final List<RefusedException> refusals = new ArrayList<>();

  /**
   * @param rank of two deliveries that disagree about a feed, the lower wins
   */
  record Claim(RowKey key, String fingerprint, String file, int rank, List<String> warnings)
      implements Serializable {}

  Claims(Snapshot snapshot) {
    this.snapshot = snapshot;
    SheetTables.MATCHES.readAll(snapshot).forEach((key, rows) -> stored.put(key, rows.get(0)));
  }

  synchronized void stakeStored(RowKey key, String file) {
    claims.put(key, new Claim(key, storedFingerprint(key), file, STORED, List.of()));
  }

  /**
   * Refuses a match that would replace a different one. A correction may change the day or a team,
   * but hardly both; and some exports call every match 0.
   */
  void requireSameMatchAsStored(MatchSheet sheet) {
    SheetTables.MatchRow row =
        stored.getOrDefault(
            RowKey.of(sheet.id(), RowKey.TRACKING),
            stored.get(RowKey.of(sheet.id(), RowKey.EVENTS)));
    if (row == null || row.kickOff() == null || sheet.kickOff() == null) {
      return;
    }
    boolean otherDay = Duration.between(row.kickOff(), sheet.kickOff()).abs().toDays() > 0;
    boolean sameTeams =
        List.of(row.homeTeamId(), row.awayTeamId())
            .containsAll(List.of(sheet.home().id().id(), sheet.away().id().id()));
    if (otherDay && (!sameTeams || sheet.id().id().equals("0"))) {
      throw new RefusedException(
          "match id %s is taken by another match, %s v %s at %s, which was kept. Give this one its own id in its metadata."
              .formatted(sheet.id(), row.homeTeam(), row.awayTeam(), row.kickOff()));
    }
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
    int replaced = (int) written.stream().filter(claim -> stored.containsKey(claim.key)).count();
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
    return claim.fingerprint.equals(storedFingerprint(claim.key)) && isIntact(claim.key);
  }

  boolean isIntact(RowKey key) {
    return stored.containsKey(key) && snapshot.isIntact(key);
  }

  private String storedFingerprint(RowKey key) {
    SheetTables.MatchRow row = stored.get(key);
    return row == null ? "" : row.fingerprint();
  }
}
