package dev.touchline.typed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.touchline.match.RefusedException;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TypedTableTest {
  private static final String CLEAN = "player_id,x\n7,-1.5\nZoë,20\n";

  private static List<String> read(byte[] bytes) {
    List<String> rows = new ArrayList<>();
    try (var table =
        TypedTable.open("t.csv", new ByteArrayInputStream(bytes), "player_id|player", "x")) {
      while (table.next()) {
        rows.add(
            table.id(table.column("player_id|player")) + "@" + table.number(table.column("x")));
      }
    }
    return rows;
  }

  private static void assertRefused(String text, String message) {
    assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
        .isInstanceOf(RefusedException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        CLEAN,
        "\uFEFF\"player_id\",x\r\n7,-1.5\r\nZoë,20",
        "player_id;x\r7;-1,5\rZoë;20,0\r",
        "sep=;\nMy \"best\" shapes;;\n\nX (m);Player ID;\n-1,5;7,0;\n;;\n2e1;Zoe\u0308;\n",
        "Player\tx\tnote\n 7.0 \t\u22121.5\t\"two\nlines\"\n  \nPlayer\tx\tnote\nZoë\u00A0\t+20\n",
        "player_id, x\n7,\"-1,5\"\n \"Zoë\", 20\n",
        "player_id|x\n7|-1.5\nZoë|20\n"
      })
  void readsEverySpellingAlike(String text) {
    assertThat(read(text.getBytes(UTF_8))).containsExactly("7@-1.5", "Zoë@20.0");
  }

  @Test
  void namesTheLineAndCauseOfWhatItRefuses() {
    assertRefused("", "t.csv: it is empty");
    assertRefused("7,1\n", "no row names the columns");
    assertRefused("Title\nplayer;y\n", "line 2 has no column x");
    assertRefused("player,x,X\n7,1,2\n", "two columns are named x");
    assertRefused("player,x\n7,1,5\n", "line 2: more cells than the header's 2");
    assertRefused("player,x\n\n7,far\n", "line 3: x 'far' is not a number");
    assertRefused("player,x\n7\n", "line 2: x is empty");
    assertRefused("player,x\n7,1e999\n", "is not a number");
    assertRefused("player,x\n7,\"1,234\"\n", "decimal comma or a thousands separator");
    assertRefused("player;x\n7;1,5\n8;1.234\n", "line 3: x '1.234' does not have the decimal mark");
    assertRefused("player,x,note\n7,1,\"open\n8,2,\n", "line 2: a quote is left open");
    assertRefused("player,x\n7," + "1".repeat(2 << 20), "a row is over");
    assertRefused("player,x\n7" + ",".repeat(2 << 20), "a row is over");
  }

  @Test
  void refusesOtherEncodingsByName() {
    String late = "player,x\n" + "7,1\n".repeat(50_000) + "Zoë,2\n";
    for (byte[] bytes : List.of(CLEAN.getBytes(UTF_16), late.getBytes(ISO_8859_1))) {
      assertThatThrownBy(() -> read(bytes)).hasMessageStartingWith("t.csv: not UTF-8");
    }
  }

  @Test
  void numbersSurviveEitherDecimalMarkExactly() {
    Random random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      double value = random.nextGaussian() * Math.pow(10, random.nextInt(12) - 6);
      String cell = Double.toString(value).replace('.', random.nextBoolean() ? '.' : ',');
      assertThat(read(("player;x\n7;" + cell).getBytes(UTF_8))).containsExactly("7@" + value);
    }
  }
}
