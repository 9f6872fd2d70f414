package dev.touchline.web;

import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Page;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Puts a page's tables in the orders that its address asks for, as {@code table:column:direction}.
 */
final class Sorting {
  private static final Pattern SORT = Pattern.compile("(.+):(\\d{1,3}):(ascending|descending)");

  private Sorting() {}

  /**
   * An order for a table that the page no longer has is passed over, so that a bookmark still
   * opens.
   */
  static Page of(Page page, Address address) {
    Page sorted = page;
    for (String sort : address.all("sort")) {
      Matcher asked = SORT.matcher(sort);
      if (asked.matches()) {
        sorted =
            sorted.mapped(
                part ->
                    part instanceof Listing listing && listing.name().equals(asked.group(1))
                        ? listing.sortedBy(
                            Integer.parseInt(asked.group(2)), asked.group(3).equals("descending"))
                        : part);
      }
    }
    return sorted;
  }
}
