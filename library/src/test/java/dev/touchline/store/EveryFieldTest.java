package dev.touchline.store;

import static dev.touchline.workspace.Fixtures.events;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.event.FreezeFrame;
import dev.touchline.event.Qualifiers;
import dev.touchline.feed.Match;
import dev.touchline.ingest.Importer;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamSheet;
import dev.touchline.tracking.Tracking;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Fills every component by reflection, so that one which the store forgets fails here. */
class EveryFieldTest {
  private static final Match PLAIN = events(1, 1);
  private static final PlayerId SOMEBODY = PLAIN.sheet().home().squad().get(0).id();

  @TempDir Path folder;

  @Test
  void everyFieldComesBack() {
    MatchSheet sheet = PLAIN.sheet();
    Match rich =
        new Match(
            sheet
                .withTeams(filled(sheet.home()), filled(sheet.away()))
                .withDetails((MatchDetails) sample(MatchDetails.class)),
            Tracking.NONE,
            withQualifiers((Qualifiers) sample(Qualifiers.class)).actions(),
            List.of());
    Match other = events(60, 2);
    Importer.store(folder, List.of(rich));
    Importer.store(folder, List.of(other));

    Workspace workspace = Workspace.open(folder, Progress.SILENT);
    assertThat(workspace.matches()).containsExactly(rich.sheet(), other.sheet());
    assertThat(workspace.actions(workspace.matches()).values())
        .containsExactly(rich.actions(), other.actions());
  }

  @Test
  void aFeedLongerThanABlockKeepsItsOrderAndFrames() {
    List<Action> actions = new ArrayList<>();
    for (int number = 0; number < 2 * ColumnStream.BLOCK_ROWS + 1; number++) {
      Qualifiers.Builder seen = new Qualifiers.Builder();
      seen.eventId = "event " + number;
      seen.freezeFrame =
          new FreezeFrame(
              Collections.nCopies(number % 3, new FreezeFrame.Figure(number, 1, true, false)));
      actions.add(
          PLAIN.actions().get(number % PLAIN.actions().size()).withQualifiers(seen.build()));
    }
    Importer.store(folder, List.of(new Match(PLAIN.sheet(), Tracking.NONE, actions, List.of())));

    assertThat(Workspace.open(folder, Progress.SILENT).actions(PLAIN.sheet())).isEqualTo(actions);
  }

  @Test
  void everyQualifierChangesTheFingerprint() {
    RecordType<Qualifiers> type = new RecordType<>(Qualifiers.class);
    int count = type.components().size();
    List<String> prints = new ArrayList<>(List.of(Fingerprint.of(withQualifiers(Qualifiers.NONE))));
    for (int changed = 0; changed < count; changed++) {
      Object[] values =
          IntStream.range(0, count).mapToObj(at -> type.component(Qualifiers.NONE, at)).toArray();
      values[changed] = sample(type.components().get(changed).getGenericType());
      prints.add(Fingerprint.of(withQualifiers(type.build(values))));
    }
    assertThat(prints).doesNotHaveDuplicates();
  }

  private static Match withQualifiers(Qualifiers qualifiers) {
    List<Action> actions = new ArrayList<>(PLAIN.actions());
    actions.set(3, actions.get(3).withQualifiers(qualifiers));
    return new Match(PLAIN.sheet(), Tracking.NONE, actions, List.of());
  }

  private static TeamSheet filled(TeamSheet team) {
    TeamSheet sample = (TeamSheet) sample(TeamSheet.class);
    Player like = sample.squad().get(0);
    List<Player> squad =
        team.squad().stream()
            .map(
                one ->
                    new Player(
                        one.id(),
                        one.name(),
                        one.shirt(),
                        one.position(),
                        one.starter(),
                        one.onPitch(),
                        like.biography(),
                        like.positions()))
            .toList();
    return new TeamSheet(
        team.id(), team.name(), "4-4-2", squad, sample.coach(), sample.formations());
  }

  private static Object sample(Type type) {
    if (type instanceof ParameterizedType list) {
      return List.of(sample(list.getActualTypeArguments()[0]));
    }
    Class<?> plain = (Class<?>) type;
    if (plain.isEnum()) {
      return plain.getEnumConstants()[1];
    }
    if (plain.isRecord() && plain != PlayerId.class) {
      RecordType<?> record = new RecordType<>(plain);
      return record.build(
          record.components().stream().map(part -> sample(part.getGenericType())).toArray());
    }
    return Map.<Class<?>, Object>of(
            PlayerId.class,
            SOMEBODY,
            String.class,
            "Łódź, in more than twelve bytes",
            LocalDate.class,
            LocalDate.of(1999, 2, 3),
            Boolean.class,
            false,
            boolean.class,
            true,
            Integer.class,
            2,
            int.class,
            2,
            float.class,
            0.25f,
            double.class,
            12.5)
        .get(plain);
  }
}
