package dev.touchline.table;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.match.Side;
import java.io.IOException;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;

class TableFormatTest {
  record Row(String name, double x, Side side) {}

  private static final Table TABLE =
      Table.of(
              List.of(
                  new Row("=1+1, \"Łódź\"", -1.25, Side.HOME),
                  new Row("-7", Double.NaN, Side.AWAY)))
          .column("name", Row::name)
          .number("x", 1, Row::x)
          .column("side", Row::side)
          .column("home", row -> row.side == Side.HOME)
          .build();

  @Test
  void csvKeepsNamesFromBecomingFormulas() throws IOException {
    assertThat(print(TableFormat.CSV))
        .isEqualTo("name,x,side,home\n\"'=1+1, \"\"Łódź\"\"\",-1.25,home,true\n-7,,away,false\n");
  }

  @Test
  void jsonKeepsTypes() throws IOException {
    assertThat(print(TableFormat.JSON))
        .contains("\"x\":-1.25,", "{\"name\":\"-7\",\"x\":null,\"side\":\"away\",\"home\":false}]");
  }

  @Test
  void aTerminalGetsRoundedNumbersInLine() throws IOException {
    assertThat(print(TableFormat.TABLE).lines())
        .containsExactly(
            "name             x  side  home",
            "=1+1, \"Łódź\"  -1.3  home  true",
            "-7                  away  false");
  }

  private static String print(TableFormat format) throws IOException {
    StringWriter out = new StringWriter();
    format.write(TABLE, out);
    return out.toString();
  }
}
