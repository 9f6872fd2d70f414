package dev.touchline.store;

import static java.util.stream.Collectors.toSet;

import dev.touchline.match.Biography;
import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamSheet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The flat tables that hold match sheets. Their row records are the stored format. */
public final class SheetTables {
  public static final KeyedTable<MatchRow> MATCHES = new KeyedTable<>("matches", MatchRow.class);
  static final KeyedTable<PeriodRow> PERIODS = new KeyedTable<>("periods", PeriodRow.class);
  static final KeyedTable<PlayerRow> PLAYERS = new KeyedTable<>("players", PlayerRow.class);
  static final KeyedTable<StintRow> STINTS = new KeyedTable<>("stints", StintRow.class);
  static final KeyedTable<IncidentRow> INCIDENTS = new KeyedTable<>("incidents", IncidentRow.class);
  static final KeyedTable<UntimedRow> UNTIMED =
      new KeyedTable<>("untimed_incidents", UntimedRow.class);
  static final KeyedTable<PositionRow> POSITIONS =
      new KeyedTable<>("declared_positions", PositionRow.class);
  static final KeyedTable<FormationRow> FORMATIONS =
      new KeyedTable<>("declared_formations", FormationRow.class);

  public static final KeyedTable<Note> NOTES = new KeyedTable<>("notes", Note.class);

  /** The tables that a sheet is read from. */
  static final Set<String> NAMES =
      Stream.of(MATCHES, PERIODS, PLAYERS, STINTS, INCIDENTS, UNTIMED, POSITIONS, FORMATIONS)
          .map(KeyedTable::name)
          .collect(toSet());

  public record MatchRow(
      @Nullable Instant kickOff,
      String competition,
      String homeTeamId,
      String homeTeam,
      @Nullable String homeFormation,
      @Nullable Integer homeGoals,
      String awayTeamId,
      String awayTeam,
      @Nullable String awayFormation,
      @Nullable Integer awayGoals,
      double pitchLength,
      double pitchWidth,
      boolean hasActions,
      String fingerprint,
      String framesFile,
      String season,
      String round,
      @Nullable Boolean neutral,
      boolean finished,
      @Nullable Integer homeShootOut,
      @Nullable Integer awayShootOut,
      @Nullable String homeCoach,
      @Nullable String awayCoach,
      boolean lacksQualifiers,
      boolean zoneUnknown,
      FeedOrigin origin) {}

  record PeriodRow(int period, double durationS) {}

  record PlayerRow(
      Side side,
      String playerId,
      String name,
      @Nullable Integer shirt,
      Position position,
      boolean starter,
      Biography biography) {}

  record PositionRow(Side side, String playerId, int period, double timeS, Position position) {}

  record FormationRow(Side side, int period, double timeS, String formation) {}

  record UntimedRow(Incident.Kind kind, Side side, String playerId) {}

  record StintRow(Side side, String playerId, int period, double startS, double endS) {}

  record IncidentRow(
      Incident.Kind kind,
      int period,
      double timeS,
      Side side,
      @Nullable String playerId,
      @Nullable String replacementId) {}

  private SheetTables() {}

  static void stage(Staging staging, List<NewFeed> feeds) {
    MATCHES.stage(staging, feeds, added -> List.of(matchRow(added.feed())));
    PERIODS.stage(staging, feeds, added -> periodRows(added.feed().sheet()));
    PLAYERS.stage(staging, feeds, added -> playerRows(added.feed().sheet()));
    STINTS.stage(staging, feeds, added -> stintRows(added.feed().sheet()));
    INCIDENTS.stage(staging, feeds, added -> incidentRows(added.feed().sheet()));
    UNTIMED.stage(staging, feeds, added -> untimedRows(added.feed().sheet()));
    POSITIONS.stage(staging, feeds, added -> positionRows(added.feed().sheet()));
    FORMATIONS.stage(staging, feeds, added -> formationRows(added.feed().sheet()));
    NOTES.stage(staging, feeds, NewFeed::notes);
  }

  private static MatchRow matchRow(Feed feed) {
    MatchSheet sheet = feed.sheet();
    Score score = sheet.score();
    MatchDetails details = sheet.details();
    Score shootOut = details.shootOut();
    return new MatchRow(
        sheet.kickOff(),
        sheet.competition(),
        sheet.home().id().id(),
        sheet.home().name(),
        sheet.home().listedFormation(),
        score == null ? null : score.home(),
        sheet.away().id().id(),
        sheet.away().name(),
        sheet.away().listedFormation(),
        score == null ? null : score.away(),
        sheet.pitch().length(),
        sheet.pitch().width(),
        sheet.hasEvents(),
        feed.fingerprint(),
        feed.framesStem(),
        details.season(),
        details.round(),
        details.neutral(),
        details.finished(),
        shootOut == null ? null : shootOut.home(),
        shootOut == null ? null : shootOut.away(),
        sheet.home().coach(),
        sheet.away().coach(),
        details.lacksQualifiers(),
        details.zoneUnknown(),
        feed.origin());
  }

  private static List<PeriodRow> periodRows(MatchSheet sheet) {
    return sheet.periods().stream()
        .map(period -> new PeriodRow(period.number(), period.duration()))
        .toList();
  }

  private static List<PlayerRow> playerRows(MatchSheet sheet) {
    List<PlayerRow> rows = new ArrayList<>();
    for (Side side : Side.values()) {
      for (Player player : sheet.team(side).squad()) {
        rows.add(
            new PlayerRow(
                side,
                player.id().id(),
                player.name(),
                player.shirt(),
                player.position(),
                player.starter(),
                player.biography()));
      }
    }
    return rows;
  }

  private static List<StintRow> stintRows(MatchSheet sheet) {
    List<StintRow> rows = new ArrayList<>();
    for (Side side : Side.values()) {
      for (Player player : sheet.team(side).squad()) {
        for (Interval stint : player.onPitch()) {
          rows.add(
              new StintRow(side, player.id().id(), stint.period(), stint.start(), stint.end()));
        }
      }
    }
    return rows;
  }

  private static List<PositionRow> positionRows(MatchSheet sheet) {
    List<PositionRow> rows = new ArrayList<>();
    for (Side side : Side.values()) {
      for (Player player : sheet.team(side).squad()) {
        for (Player.Placement placement : player.positions()) {
          Moment from = placement.from();
          rows.add(
              new PositionRow(
                  side, player.id().id(), from.period(), from.seconds(), placement.position()));
        }
      }
    }
    return rows;
  }

  private static List<FormationRow> formationRows(MatchSheet sheet) {
    List<FormationRow> rows = new ArrayList<>();
    for (Side side : Side.values()) {
      for (TeamSheet.Declaration declared : sheet.team(side).formations()) {
        Moment from = declared.from();
        rows.add(new FormationRow(side, from.period(), from.seconds(), declared.formation()));
      }
    }
    return rows;
  }

  private static List<UntimedRow> untimedRows(MatchSheet sheet) {
    return sheet.details().untimed().stream()
        .map(untimed -> new UntimedRow(untimed.kind(), untimed.side(), untimed.player().id()))
        .toList();
  }

  private static List<IncidentRow> incidentRows(MatchSheet sheet) {
    return sheet.incidents().stream()
        .map(
            incident ->
                new IncidentRow(
                    incident.kind(),
                    incident.at().period(),
                    incident.at().seconds(),
                    incident.side(),
                    text(incident.player()),
                    text(incident.replacement())))
        .toList();
  }

  private static @Nullable String text(@Nullable PlayerId player) {
    return player == null ? null : player.id();
  }

  /** Every stored feed. Squads, periods and incidents are read when first looked at. */
  public static List<Feed> read(Snapshot snapshot) {
    return SheetReader.read(snapshot);
  }
}
