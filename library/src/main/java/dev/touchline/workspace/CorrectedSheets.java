package dev.touchline.workspace;

import dev.touchline.history.Corrections;
import dev.touchline.match.LazyList;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import dev.touchline.workspace.Correction.Field;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The workspace's matches with the user's corrections laid over them. Stored feeds stay as their
 * vendors gave them, so a correction survives a re-import and can be undone.
 */
final class CorrectedSheets {
  /** The values that stand, under the ids in use, which a second vendor's feed can change. */
  private final Map<VendorId, Map<Field, String>> values = new HashMap<>();

  private final boolean renamesPlayers;
  private final List<MatchSheet> matches;
  private final Corrections corrections;

  CorrectedSheets(Catalogue catalogue, List<Correction> said) {
    Map<VendorId, MatchId> matchesById = new HashMap<>();
    if (!said.isEmpty()) {
      for (MatchSheet match : catalogue.matches()) {
        catalogue.joined(match).ids().forEach(id -> matchesById.put(id, match.id()));
      }
    }
    Map<PlayerId, List<Position>> positions = new HashMap<>();
    List<Corrections.Absence> absences = new ArrayList<>();
    Map<VendorId, List<String>> notes = new HashMap<>();
    for (Correction row : said) {
      VendorId id =
          row.about() instanceof MatchId match
              ? matchesById.getOrDefault(match, match)
              : catalogue.idsOf(row.about()).get(0);
      switch (row.field()) {
        case NOTE -> notes.computeIfAbsent(id, about -> new ArrayList<>()).add(row.value());
        case POSITIONS ->
            positions.put(
                (PlayerId) id, Stream.of(row.value().split(",", -1)).map(Position::parse).toList());
        case ABSENCE ->
            absences.add(
                new Corrections.Absence((PlayerId) id, row.firstDay(), row.lastDay(), row.value()));
        default ->
            values
                .computeIfAbsent(id, about -> new EnumMap<>(Field.class))
                .put(row.field(), row.value());
      }
    }
    corrections = new Corrections(positions, absences, notes);
    renamesPlayers = values.keySet().stream().anyMatch(PlayerId.class::isInstance);
    matches =
        values.isEmpty()
            ? catalogue.matches()
            : catalogue.matches().stream()
                .map(this::corrected)
                .sorted(MatchSheet.BY_KICK_OFF)
                .toList();
  }

  /** Earliest first. */
  List<MatchSheet> matches() {
    return matches;
  }

  Corrections corrections() {
    return corrections;
  }

  /** Changes with any correction of the match's sheet, and is empty without one. */
  String signature(MatchSheet match) {
    List<VendorId> ids = new ArrayList<>(List.of(match.id(), match.home().id(), match.away().id()));
    if (renamesPlayers) {
      match.home().squad().forEach(player -> ids.add(player.id()));
      match.away().squad().forEach(player -> ids.add(player.id()));
    }
    StringBuilder signature = new StringBuilder();
    ids.stream()
        .filter(values::containsKey)
        .forEach(id -> signature.append(id).append(values.get(id)));
    return signature.toString();
  }

  private Optional<String> value(VendorId id, Field field) {
    return Optional.ofNullable(values.getOrDefault(id, Map.of()).get(field));
  }

  private MatchSheet corrected(MatchSheet match) {
    MatchId id = match.id();
    MatchDetails details = match.details();
    return new MatchSheet(
        id,
        value(id, Field.KICK_OFF).map(Instant::parse).orElse(match.kickOff()),
        value(id, Field.COMPETITION).orElse(match.competition()),
        corrected(match.home()),
        corrected(match.away()),
        match.score(),
        match.pitch(),
        match.periods(),
        match.incidents(),
        match.hasTracking(),
        match.hasEvents(),
        new MatchDetails(
            value(id, Field.SEASON).orElse(details.season()),
            value(id, Field.ROUND).orElse(details.round()),
            value(id, Field.NEUTRAL).map(Boolean::valueOf).orElse(details.neutral()),
            details.shootOut(),
            details.finished(),
            details.untimed(),
            details.lacksQualifiers(),
            details.zoneUnknown()));
  }

  private TeamSheet corrected(TeamSheet team) {
    TeamSheet named = value(team.id(), Field.NAME).map(team::withName).orElse(team);
    return renamesPlayers
        ? named.withSquad(new LazyList<>(() -> team.squad().stream().map(this::corrected).toList()))
        : named;
  }

  private Player corrected(Player player) {
    return value(player.id(), Field.NAME).map(player::withName).orElse(player);
  }
}
