package dev.touchline.workspace;

import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Note;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The flat tables that hold match sheets. Their row records are the stored format. */
final class SheetTables {
  static final KeyedTable<MatchRow> MATCHES = new KeyedTable<>("matches", MatchRow.class);
  static final KeyedTable<PeriodRow> PERIODS = new KeyedTable<>("periods", PeriodRow.class);
  static final KeyedTable<PlayerRow> PLAYERS = new KeyedTable<>("players", PlayerRow.class);
  static final KeyedTable<StintRow> STINTS = new KeyedTable<>("stints", StintRow.class);
  static final KeyedTable<IncidentRow> INCIDENTS = new KeyedTable<>("incidents", IncidentRow.class);

  static final KeyedTable<Note> NOTES = new KeyedTable<>("notes", Note.class);

  record MatchRow(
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
      String framesFile) {}

  record PeriodRow(int period, double durationS) {}

  record PlayerRow(
      Side side,
      String playerId,
      String name,
      @Nullable Integer shirt,
      Position position,
      boolean starter) {}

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
    NOTES.stage(staging, feeds, NewFeed::notes);
  }

  private static MatchRow matchRow(Feed feed) {
    MatchSheet sheet = feed.sheet();
    Score score = sheet.score();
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
        feed.framesStem());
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
                player.starter()));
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

  static List<Feed> read(Snapshot snapshot) {
    Map<RowKey, List<PeriodRow>> periods = PERIODS.readAll(snapshot);
    Map<RowKey, List<PlayerRow>> players = PLAYERS.readAll(snapshot);
    Map<RowKey, List<StintRow>> stints = STINTS.readAll(snapshot);
    Map<RowKey, List<IncidentRow>> incidents = INCIDENTS.readAll(snapshot);
    List<Feed> feeds = new ArrayList<>();
    MATCHES
        .readAll(snapshot)
        .forEach(
            (key, match) ->
                feeds.add(
                    new FeedRows(
                            key,
                            match.get(0),
                            periods.getOrDefault(key, List.of()),
                            players.getOrDefault(key, List.of()),
                            stints.getOrDefault(key, List.of()),
                            incidents.getOrDefault(key, List.of()))
                        .feed()));
    return feeds;
  }

  /** One feed's rows of all five tables. */
  private record FeedRows(
      RowKey key,
      MatchRow match,
      List<PeriodRow> periods,
      List<PlayerRow> players,
      List<StintRow> stints,
      List<IncidentRow> incidents) {

    Feed feed() {
      MatchSheet sheet =
          new MatchSheet(
              key.match(),
              match.kickOff,
              match.competition,
              team(Side.HOME, match.homeTeamId, match.homeTeam, match.homeFormation),
              team(Side.AWAY, match.awayTeamId, match.awayTeam, match.awayFormation),
              match.homeGoals == null || match.awayGoals == null
                  ? null
                  : new Score(match.homeGoals, match.awayGoals),
              new Pitch(match.pitchLength, match.pitchWidth),
              periods.stream().map(row -> new Period(row.period, row.durationS)).toList(),
              incidents.stream().map(this::incident).toList(),
              key.feed().equals(RowKey.TRACKING),
              match.hasActions,
              MatchDetails.NONE);
      return new Feed(sheet, match.fingerprint, match.framesFile);
    }

    private TeamSheet team(Side side, String id, String name, @Nullable String formation) {
      Map<String, List<Interval>> onPitch = new HashMap<>();
      for (StintRow row : stints) {
        if (row.side == side) {
          onPitch
              .computeIfAbsent(row.playerId, player -> new ArrayList<>())
              .add(new Interval(row.period, row.startS, row.endS));
        }
      }
      List<Player> squad = new ArrayList<>();
      for (PlayerRow row : players) {
        if (row.side == side) {
          squad.add(
              new Player(
                  new PlayerId(key.vendor(), row.playerId),
                  row.name,
                  row.shirt,
                  row.position,
                  row.starter,
                  onPitch.getOrDefault(row.playerId, List.of())));
        }
      }
      return new TeamSheet(new TeamId(key.vendor(), id), name, formation, squad);
    }

    private Incident incident(IncidentRow row) {
      return new Incident(
          row.kind,
          new Moment(row.period, row.timeS),
          row.side,
          player(row.playerId),
          player(row.replacementId));
    }

    private @Nullable PlayerId player(@Nullable String id) {
      return id == null ? null : new PlayerId(key.vendor(), id);
    }
  }
}
