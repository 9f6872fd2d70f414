package dev.touchline.workspace;

import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Period;
import dev.touchline.match.Pitch;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.workspace.SheetTables.FormationRow;
import dev.touchline.workspace.SheetTables.IncidentRow;
import dev.touchline.workspace.SheetTables.MatchRow;
import dev.touchline.workspace.SheetTables.PeriodRow;
import dev.touchline.workspace.SheetTables.PlayerRow;
import dev.touchline.workspace.SheetTables.PositionRow;
import dev.touchline.workspace.SheetTables.StintRow;
import dev.touchline.workspace.SheetTables.UntimedRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts match sheets together again from the {@link SheetTables}. */
final class SheetReader {
  private final Rows<PeriodRow> periods;
  private final Rows<PlayerRow> players;
  private final Rows<StintRow> stints;
  private final Rows<PositionRow> positions;
  private final Rows<FormationRow> formations;
  private final Rows<IncidentRow> incidents;
  private final Rows<UntimedRow> untimed;

  private record Rows<R>(Map<RowKey, List<R>> byFeed) {
    List<R> of(RowKey feed) {
      return byFeed.getOrDefault(feed, List.of());
    }
  }

  private SheetReader(Snapshot snapshot) {
    periods = new Rows<>(SheetTables.PERIODS.readAll(snapshot));
    players = new Rows<>(SheetTables.PLAYERS.readAll(snapshot));
    stints = new Rows<>(SheetTables.STINTS.readAll(snapshot));
    positions = new Rows<>(SheetTables.POSITIONS.readAll(snapshot));
    formations = new Rows<>(SheetTables.FORMATIONS.readAll(snapshot));
    incidents = new Rows<>(SheetTables.INCIDENTS.readAll(snapshot));
    untimed = new Rows<>(SheetTables.UNTIMED.readAll(snapshot));
  }

  static List<Feed> read(Snapshot snapshot) {
    SheetReader reader = new SheetReader(snapshot);
    List<Feed> feeds = new ArrayList<>();
    SheetTables.MATCHES
        .readAll(snapshot)
        .forEach((key, rows) -> feeds.add(reader.feed(key, rows.get(0))));
    return feeds;
  }

  private Feed feed(RowKey key, MatchRow match) {
    MatchSheet sheet =
        new MatchSheet(
            key.match(),
            match.kickOff(),
            match.competition(),
            new TeamSheet(
                new TeamId(key.vendor(), match.homeTeamId()),
                match.homeTeam(),
                match.homeFormation(),
                squad(key, Side.HOME),
                match.homeCoach(),
                formations(key, Side.HOME)),
            new TeamSheet(
                new TeamId(key.vendor(), match.awayTeamId()),
                match.awayTeam(),
                match.awayFormation(),
                squad(key, Side.AWAY),
                match.awayCoach(),
                formations(key, Side.AWAY)),
            score(match.homeGoals(), match.awayGoals()),
            new Pitch(match.pitchLength(), match.pitchWidth()),
            periods(key),
            incidents(key),
            key.feed().equals(RowKey.TRACKING),
            match.hasActions(),
            new MatchDetails(
                match.season(),
                match.round(),
                match.neutral(),
                score(match.homeShootOut(), match.awayShootOut()),
                match.finished(),
                untimed(key),
                match.lacksQualifiers()));
    return new Feed(sheet, match.fingerprint(), match.framesFile(), match.origin());
  }

  private static @Nullable Score score(@Nullable Integer home, @Nullable Integer away) {
    return home == null || away == null ? null : new Score(home, away);
  }

  private List<Period> periods(RowKey key) {
    return periods.of(key).stream().map(row -> new Period(row.period(), row.durationS())).toList();
  }

  private List<Player> squad(RowKey key, Side side) {
    Map<String, List<Interval>> onPitch = new HashMap<>();
    for (StintRow row : stints.of(key)) {
      if (row.side() == side) {
        onPitch
            .computeIfAbsent(row.playerId(), player -> new ArrayList<>())
            .add(new Interval(row.period(), row.startS(), row.endS()));
      }
    }
    Map<String, List<Player.Placement>> placements = new HashMap<>();
    for (PositionRow row : positions.of(key)) {
      if (row.side() == side) {
        placements
            .computeIfAbsent(row.playerId(), player -> new ArrayList<>())
            .add(new Player.Placement(new Moment(row.period(), row.timeS()), row.position()));
      }
    }
    List<Player> squad = new ArrayList<>();
    for (PlayerRow row : players.of(key)) {
      if (row.side() == side) {
        squad.add(
            new Player(
                new PlayerId(key.vendor(), row.playerId()),
                row.name(),
                row.shirt(),
                row.position(),
                row.starter(),
                onPitch.getOrDefault(row.playerId(), List.of()),
                row.biography(),
                placements.getOrDefault(row.playerId(), List.of())));
      }
    }
    return squad;
  }

  private List<TeamSheet.Declaration> formations(RowKey key, Side side) {
    return formations.of(key).stream()
        .filter(row -> row.side() == side)
        .map(
            row ->
                new TeamSheet.Declaration(new Moment(row.period(), row.timeS()), row.formation()))
        .toList();
  }

  private List<Incident> incidents(RowKey key) {
    return incidents.of(key).stream()
        .map(
            row ->
                new Incident(
                    row.kind(),
                    new Moment(row.period(), row.timeS()),
                    row.side(),
                    player(key, row.playerId()),
                    player(key, row.replacementId())))
        .toList();
  }

  private List<MatchDetails.Untimed> untimed(RowKey key) {
    return untimed.of(key).stream()
        .map(
            row ->
                new MatchDetails.Untimed(
                    row.kind(), row.side(), new PlayerId(key.vendor(), row.playerId())))
        .toList();
  }

  private static @Nullable PlayerId player(RowKey key, @Nullable String id) {
    return id == null ? null : new PlayerId(key.vendor(), id);
  }
}
