package dev.touchline.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.match.RefusedException;
import dev.touchline.workspace.Progress;
import dev.touchline.workspace.Workspace;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelsTest {
  private static final ModelFormat<Line> LINE = new ModelFormat<>("line", 2, Line.class);
  private static final LocalDate LAST_DAY = LocalDate.of(2018, 5, 13);
  private static final Origin ORIGIN =
      new Origin(
          List.of(new Origin.Source("wyscout", "League", List.of("2017/2018"), 380)),
          LAST_DAY,
          "least squares",
          new Origin.HeldOut("RMSE", 0, Double.NaN));

  record Line(double intercept, List<Double> slopes) {}

  @Test
  void aFileReadsBackRoundedAndIsThenWrittenAlike() {
    String text = LINE.write(new Line(1 / 3.0, List.of(-2e-9 / 3, 1234567.0)), ORIGIN);
    ModelFile<Line> file = LINE.read(text, "line.json");

    assertThat(file.model()).isEqualTo(new Line(0.33333, List.of(-6.6667e-10, 1234600.0)));
    assertThat(file.origin()).isEqualTo(ORIGIN);
    assertThat(LINE.write(file.model(), file.origin())).isEqualTo(text);
  }

  @Test
  void aDamagedFileOrAnotherVersionIsRefusedByName() {
    String text = LINE.write(new Line(1, List.of(2.0)), ORIGIN);
    for (String bad :
        List.of(
            "",
            "[]",
            text.substring(0, text.length() / 2),
            text.replace("slopes", "slope"),
            text.replace("[ 2 ]", "[ null ]"),
            text.replace("\"version\" : 2", "\"version\" : 1"))) {
      assertThatThrownBy(() -> LINE.read(bad, "mine.json"))
          .isInstanceOf(RefusedException.class)
          .hasMessageStartingWith("mine.json is not");
    }
  }

  @Test
  void aUsersModelIsUsedOnlyAfterTheLastDayThatItSaw(@TempDir Path folder) {
    Line line = new Line(1, List.of(2.0));
    Workspace workspace = Workspace.openOrCreate(folder, Progress.SILENT);
    Models.save(workspace, Map.of("line", LINE.write(line, ORIGIN)), true);
    Models models = Models.of(Workspace.open(folder, Progress.SILENT));

    assertThat(models.get(LINE)).isEqualTo(line);
    assertThat(models.before(LAST_DAY.plusDays(1)).usesOwn(LINE)).isTrue();
    assertThat(models.before(LAST_DAY).usesOwn(LINE)).isFalse();
    assertThat(models.usesOwn(new ModelFormat<>("line", 3, Line.class))).isFalse();
  }
}
