package dev.touchline.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.json.JsonFactory;

/** The ways to print a table. */
public enum TableFormat {
  /** Aligned columns, for a terminal. */
  TABLE,
  CSV,
  /** An array with an object for each row. */
  JSON;

  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  /** What a spreadsheet would run as a formula. A plain signed number, such as an id, is safe. */
  private static final Pattern FORMULA =
      Pattern.compile("(?![+-][\\d.]*$)\\s*[=+\\-@\\t\\r].*", Pattern.DOTALL);

  public void write(Table table, Writer out) throws IOException {
    switch (this) {
      case TABLE -> writeAligned(table, out);
      case CSV -> writeCsv(table, out);
      case JSON -> writeJson(table, out);
    }
    out.flush();
  }

  private static void writeAligned(Table table, Writer out) throws IOException {
    List<List<String>> columns =
        table.columns().stream().map(column -> padded(column, table.rowCount())).toList();
    for (int line = 0; line <= table.rowCount(); line++) {
      StringJoiner text = new StringJoiner("  ");
      for (List<String> column : columns) {
        text.add(column.get(line));
      }
      out.write(text.toString().stripTrailing() + "\n");
    }
  }

  /** The heading and the cells at one width, numbers to the right. */
  private static List<String> padded(Table.Column column, int rowCount) {
    List<String> texts = new ArrayList<>(List.of(column.name()));
    for (int row = 0; row < rowCount; row++) {
      texts.add(CONTROL.matcher(column.shown(row)).replaceAll(" "));
    }
    boolean numeric =
        IntStream.range(0, rowCount).anyMatch(row -> column.cell(row) instanceof Number);
    int width = texts.stream().mapToInt(String::length).max().orElse(0);
    texts.replaceAll(
        text -> {
          String gap = " ".repeat(width - text.length());
          return numeric ? gap + text : text + gap;
        });
    return texts;
  }

  private static void writeCsv(Table table, Writer out) throws IOException {
    CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
    csv.writeRecord(table.columns().stream().map(column -> inert(column.name())).toList());
    List<String> fields = new ArrayList<>();
    for (int row = 0; row < table.rowCount(); row++) {
      fields.clear();
      for (Table.Column column : table.columns()) {
        Object cell = column.cell(row);
        fields.add(cell instanceof String text ? inert(text) : Table.Column.exact(cell));
      }
      csv.writeRecord(fields);
    }
    csv.flush();
  }

  private static String inert(String text) {
    return FORMULA.matcher(text).matches() ? "'" + text : text;
  }

  private static void writeJson(Table table, Writer out) throws IOException {
    JsonFactory factory =
        JsonFactory.builder().disable(StreamWriteFeature.AUTO_CLOSE_TARGET).build();
    try (JsonGenerator json = factory.createGenerator(ObjectWriteContext.empty(), out)) {
      json.writeStartArray();
      for (int row = 0; row < table.rowCount(); row++) {
        json.writeStartObject();
        for (Table.Column column : table.columns()) {
          json.writeName(column.name());
          Object cell = column.cell(row);
          if (cell instanceof Number) {
            json.writeNumber(Table.Column.exact(cell));
          } else if (cell instanceof Boolean flag) {
            json.writeBoolean(flag);
          } else {
            json.writeString((String) cell);
          }
        }
        json.writeEndObject();
      }
      json.writeEndArray();
    }
    out.write("\n");
  }
}
