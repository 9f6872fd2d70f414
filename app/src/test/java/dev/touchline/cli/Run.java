package dev.touchline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.NamedCsvRecord;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** One run of the real command line, inside the test's JVM. */
public record Run(int status, String out, String err) {
  public static Run of(Path workspace, Object... arguments) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] all =
        Stream.concat(Stream.of(arguments), Stream.of("-w", workspace))
            .map(Object::toString)
            .toArray(String[]::new);
    int status = Main.run(new PrintWriter(out), new PrintWriter(err), all);
    return new Run(status, out.toString(), err.toString());
  }

  /** Runs a command that must succeed. */
  public static Run done(Path workspace, Object... arguments) {
    Run run = of(workspace, arguments);
    assertThat(run.status).as(run.err).isZero();
    return run;
  }

  /** The rows of a table command that must succeed, by column name. */
  public static List<Map<String, String>> rows(Path workspace, Object... arguments) {
    Object[] asCsv = Stream.concat(Stream.of(arguments), Stream.of("--format", "csv")).toArray();
    return CsvReader.builder().ofNamedCsvRecord(done(workspace, asCsv).out).stream()
        .map(NamedCsvRecord::getFieldsAsMap)
        .toList();
  }

  /** A file or folder of the real data. */
  public static Path realData(String path) {
    return Path.of(System.getenv("TOUCHLINE_DATA"), path);
  }
}
