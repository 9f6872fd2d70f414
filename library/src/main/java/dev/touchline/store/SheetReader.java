package dev.touchline.store;

import dev.touchline.match.Incident;
import dev.touchline.match.Interval;
import dev.touchline.match.LazyList;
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
import dev.touchline.store.SheetTables.FormationRow;
import dev.touchline.store.SheetTables.IncidentRow;
import dev.touchline.store.SheetTables.MatchRow;
import dev.touchline.store.SheetTables.PeriodRow;
import dev.touchline.store.SheetTables.PlayerRow;
import dev.touchline.store.SheetTables.PositionRow;
import dev.touchline.store.SheetTables.StintRow;
import dev.touchline.store.SheetTables.UntimedRow;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts match sheets together again from the {@link SheetTables}. Only {@code matches} is read at
 * once; the other tables are read a season at a time, when a sheet's lists are first looked at.
 */
final class SheetReader {
  private final Rows<PeriodRow> periods;
  private final Rows<PlayerRow> players;
  private final Rows<StintRow> stints;
  private final Rows<PositionRow> positions;
  private final Rows<FormationRow> formations;
  private final Rows<IncidentRow> incidents;
  private final Rows<UntimedRow> untimed;

  /** One table's rows of a season's feeds, read together when any is first needed. */
  private static final class Rows<R extends Record> {
    private final Supplier<Map<RowKey, List<R>>> source;
    private @Nullable Map<RowKey, List<R>> byFeed;

    Rows(KeyedTable<R> table, Snapshot snapshot, List<RowKey> feeds) {
      source = () -> table.read(snapshot, feeds);
    }

    synchronized List<R> of(RowKey feed) {
      if (byFeed == null) {
        byFeed = source.get();
      }
      return byFeed.getOrDefault(feed, List.of());
    }
  }

  private SheetReader(Snapshot snapshot, List<RowKey> feeds) {
    periods = new Rows<>(SheetTables.PERIODS, snapshot, feeds);
    players = new Rows<>(SheetTables.PLAYERS, snapshot, feeds);
    stints = new Rows<>(SheetTables.STINTS, snapshot, feeds);
    positions = new Rows<>(SheetTables.POSITIONS, snapshot, feeds);
    formations = new Rows<>(SheetTables.FORMATIONS, snapshot, feeds);
    incidents = new Rows<>(SheetTables.INCIDENTS, snapshot, feeds);
    untimed = new Rows<>(SheetTables.UNTIMED, snapshot, feeds);
  }

  static List<Feed> read(Snapshot snapshot) {
    Map<List<String>, Map<RowKey, MatchRow>> seasons = new LinkedHashMap<>();
    SheetTables.MATCHES
        .readAll(snapshot)
        .forEach(
            (key, rows) ->
                seasons
                    .computeIfAbsent(seasonOf(key, rows.get(0)), season -> new LinkedHashMap<>())
                    .put(key, rows.get(0)));
    List<Feed> feeds = new ArrayList<>();
    for (Map<RowKey, MatchRow> season : seasons.values()) {
      SheetReader reader = new SheetReader(snapshot, List.copyOf(season.keySet()));
      season.forEach((key, match) -> feeds.add(reader.feed(key, match)));
    }
    return feeds;
  }

  /** Feeds that tend to be wanted together. The year stands in where no season is named. */
  private static List<String> seasonOf(RowKey key, MatchRow match) {
    Instant kickOff = match.kickOff();
    String season =
        match.season().isEmpty() && kickOff != null
            ? Integer.toString(kickOff.atOffset(ZoneOffset.UTC).getYear())
            : match.season();
    return List.of(key.vendor(), key.feed(), match.competition(), season);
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
                new LazyList<>(() -> squad(key, Side.HOME)),
                match.homeCoach(),
                new LazyList<>(() -> formations(key, Side.HOME))),
            new TeamSheet(
                new TeamId(key.vendor(), match.awayTeamId()),
                match.awayTeam(),
                match.awayFormation(),
                new LazyList<>(() -> squad(key, Side.AWAY)),
                match.awayCoach(),
                new LazyList<>(() -> formations(key, Side.AWAY))),
            score(match.homeGoals(), match.awayGoals()),
            new Pitch(match.pitchLength(), match.pitchWidth()),
            new LazyList<>(() -> periods(key)),
            new LazyList<>(() -> incidents(key)),
            key.feed().equals(RowKey.TRACKING),
            match.hasActions(),
            new MatchDetails(
                match.season(),
                match.round(),
                match.neutral(),
                score(match.homeShootOut(), match.awayShootOut()),
                match.finished(),
                new LazyList<>(() -> untimed(key)),
                match.lacksQualifiers(),
                match.zoneUnknown()));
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
