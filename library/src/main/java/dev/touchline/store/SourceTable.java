package dev.touchline.store;

/** Which vendors' files each stored feed came from. Losing it only has them read again. */
public final class SourceTable {
  public static final KeyedTable<SourceRow> TABLE = new KeyedTable<>("sources", SourceRow.class);

  /**
   * One delivery of a feed.
   *
   * @param stamp changes when any of the delivery's files does
   * @param feeds how many feeds the delivery gave
   */
  public record SourceRow(String file, String stamp, int feeds) {}

  private SourceTable() {}

  static boolean holds(DataFile file) {
    return file.table().equals(TABLE.name());
  }
}
