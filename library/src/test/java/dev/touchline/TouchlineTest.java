package dev.touchline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.feed.Match;
import dev.touchline.simulation.MatchPlan;
import dev.touchline.simulation.PlantedShape;
import dev.touchline.simulation.SecondVendor;
import dev.touchline.simulation.Simulator;
import dev.touchline.simulation.Tactics;
import dev.touchline.simulation.TeamPlan;
import dev.touchline.vendor.skillcorner.SkillCornerWriter;
import dev.touchline.vendor.statsbomb.StatsBombWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TouchlineTest {
  @TempDir Path folder;

  @Test
  void theManualsExampleCompilesAndFindsThePlantedShape() throws IOException, InterruptedException {
    Matcher example =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/java.md")));
    assertThat(example.find()).isTrue();
    Path source = Files.writeString(folder.resolve("Scout.java"), example.group(1));
    Tactics tactics = Tactics.of(PlantedShape.FOUR_THREE_THREE);
    Match match =
        Simulator.play(
                MatchPlan.of(
                        TeamPlan.of(1, "Northfield", tactics),
                        TeamPlan.of(2, "Eastmere", tactics),
                        1)
                    .withFrameRate(1)
                    .withHalfSeconds(900))
            .match();
    Path files = folder.resolve("files");
    SkillCornerWriter.write(match, files);
    StatsBombWriter.write(new SecondVendor(0, 0).eventsOf(match), files);

    Process scout =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                source.toString(),
                folder.resolve("workspace").toString(),
                files.toString(),
                "northfield")
            .redirectErrorStream(true)
            .start();
    List<String> lines = scout.inputReader(UTF_8).lines().toList();

    assertThat(scout.waitFor()).as("%s", lines).isZero();
    assertThat(lines).contains("Northfield out 4-3-3");
    assertThat(lines).filteredOn(line -> line.contains(": Northfield ")).hasSize(11);
  }
}
