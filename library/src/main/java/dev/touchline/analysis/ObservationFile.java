package dev.touchline.analysis;

import dev.touchline.formation.shape.Phase;
import dev.touchline.formation.shape.Shape;
import dev.touchline.formation.shape.Spot;
import dev.touchline.formation.training.Sample;
import dev.touchline.match.RefusedException;
import dev.touchline.typed.TypedTable;
import dev.touchline.typed.TypedTable.Column;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads the table that {@code formations observations} prints. Rows may come in any order. */
public final class ObservationFile {
  private static final int MOST_OBSERVATIONS = 1_000_000;

  /** A team smaller than this, in square metres, is not measured in metres. */
  private static final double SMALLEST_SIZE = 10;

  /** Files pooled from several clubs may repeat an id, so it takes all four to tell them apart. */
  private record Key(String id, String match, String team, Phase phase) {}

  private record Draft(List<String> players, List<Spot> spots, boolean afterDismissal) {}

  private final TypedTable table;
  private final Map<Key, Draft> drafts = new LinkedHashMap<>();
  private final Map<String, String> sharedIds = new HashMap<>();

  private ObservationFile(TypedTable table) {
    this.table = table;
  }

  public static List<Sample> read(Path file) {
    String[] columns =
        SpotColumns.after("observation_id", "match_id", "team_id", "phase", "player_id");
    try (TypedTable table = TypedTable.open(file, columns)) {
      Map<Key, Draft> drafts = new ObservationFile(table).drafts();
      List<Sample> samples = new ArrayList<>();
      // Each draft is dropped once it is a sample, so that a large file is not held twice.
      for (var each = drafts.entrySet().iterator(); each.hasNext(); each.remove()) {
        Map.Entry<Key, Draft> draft = each.next();
        samples.add(sample(file, draft.getKey(), draft.getValue()));
      }
      return samples;
    }
  }

  private Map<Key, Draft> drafts() {
    Column id = table.column("observation_id");
    Column match = table.column("match_id");
    Column team = table.column("team_id");
    Column phase = table.column("phase");
    Column player = table.column("player_id");
    SpotColumns spots = SpotColumns.of(table);
    while (table.next()) {
      Key key = new Key(table.id(id), shared(match), shared(team), phase(phase));
      Draft draft = drafts.computeIfAbsent(key, unseen -> newDraft());
      String playerId = shared(player);
      if (draft.players.contains(playerId)) {
        throw table.refusal(player, "is in observation " + key.id + " twice");
      }
      if (draft.players.size() == Shape.FULL_SIDE) {
        throw table.refusal(id, "has more than ten players; leave the goalkeeper out");
      }
      draft.players.add(playerId);
      draft.spots.add(spots.read());
    }
    return drafts;
  }

  private Draft newDraft() {
    if (drafts.size() == MOST_OBSERVATIONS) {
      throw table.refusal("a file may hold at most " + MOST_OBSERVATIONS + " observations");
    }
    boolean after = table.filled("after_dismissal").map(table::flag).orElse(false);
    return new Draft(new ArrayList<>(), new ArrayList<>(), after);
  }

  /** One copy of an id that many rows repeat. */
  private String shared(Column column) {
    return sharedIds.computeIfAbsent(table.id(column), id -> id);
  }

  private Phase phase(Column column) {
    String word = table.id(column);
    if (word.equalsIgnoreCase("in")) {
      return Phase.IN;
    }
    if (word.equalsIgnoreCase("out")) {
      return Phase.OUT;
    }
    throw table.refusal(column, "is neither in nor out");
  }

  private static Sample sample(Path file, Key key, Draft draft) {
    Shape shape = Shape.centred(draft.spots);
    Sample sample = new Sample(key.match, key.phase, shape, draft.afterDismissal);
    if (sample.isUsable() && shape.size() < SMALLEST_SIZE) {
      throw new RefusedException(
          file + ": the players of observation " + key.id + " stand on one spot; use metres");
    }
    return sample;
  }
}
