package dev.touchline.workspace;

import dev.touchline.match.RefusedException;
import java.util.List;

/**
 * What an import did. The counts are of feeds: one match's tracking, or its events.
 *
 * @param warnings doubts about the feeds that were added or replaced, each naming its match
 * @param unrelated files that are not football data, and were passed over
 */
public record ImportSummary(
    int added,
    int replaced,
    int unchanged,
    List<String> warnings,
    List<RefusedException> refusals,
    List<String> unrelated) {
  public ImportSummary {
    warnings = List.copyOf(warnings);
    refusals = List.copyOf(refusals);
    unrelated = List.copyOf(unrelated);
  }

  /** Whether the files held any match that is now in the workspace. */
  public boolean foundMatches() {
    return added + replaced + unchanged > 0;
  }
}
