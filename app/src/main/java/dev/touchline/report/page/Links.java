package dev.touchline.report.page;

import dev.touchline.history.Season;
import dev.touchline.match.VendorId;
import java.util.Optional;

/** Where a page's links lead. Whatever has no address is shown as plain text. */
public interface Links {
  /** For a page that stands alone. */
  Links NONE = new Links() {};

  /** The front page. */
  default Optional<String> home() {
    return Optional.empty();
  }

  /** A season's page, where that is not the front page. */
  default Optional<String> to(Season season) {
    return Optional.empty();
  }

  /** The page of a match, a team or a player. */
  default Optional<String> to(VendorId subject) {
    return Optional.empty();
  }

  /** A download of one of this page's parts, given as {@code name.svg} or {@code name.csv}. */
  default Optional<String> download(String file) {
    return Optional.empty();
  }
}
