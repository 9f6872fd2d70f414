package dev.touchline.workspace;

import dev.touchline.match.RefusedException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * What an import did. The counts are of feeds: one match's tracking, or its events.
 *
 * @param changes what was replaced, kept apart or counted once, a sentence for each
 * @param warnings doubts about the feeds that were added or replaced, each naming its match
 * @param unrelated files that are not football data, and were passed over
 */
public record ImportSummary(
    int added,
    int replaced,
    int unchanged,
    List<String> changes,
    List<String> warnings,
    List<RefusedException> refusals,
    List<String> unrelated) {
  private static final int MOST_LISTED = 10;
  private static final int MOST_CHANGES = 20;

  public ImportSummary {
    changes = List.copyOf(changes);
    warnings = List.copyOf(warnings);
    refusals = List.copyOf(refusals);
    unrelated = List.copyOf(unrelated);
  }

  /** What to tell the user, line by line. Every refusal is there. */
  public List<String> describe() {
    List<String> lines = new ArrayList<>(some("Passed over: ", unrelated, ""));
    changes.stream().limit(MOST_CHANGES).forEach(lines::add);
    if (changes.size() > MOST_CHANGES) {
      lines.add("And " + (changes.size() - MOST_CHANGES) + " more changes.");
    }
    lines.addAll(describeWarnings(warnings));
    refusals.forEach(refusal -> lines.add("Refused: " + refusal.getMessage()));
    lines.add(
        foundMatches()
            ? "Match feeds: %s new, %s replaced, %s unchanged."
                .formatted(added, replaced, unchanged)
            : "No match was imported.");
    return lines;
  }

  /** The first few warnings, and where to find the rest. */
  public static List<String> describeWarnings(List<String> warnings) {
    return some("Warning: ", warnings, "; see touchline quality");
  }

  private static List<String> some(String prefix, List<String> all, String hint) {
    Stream<String> rest =
        all.size() > MOST_LISTED
            ? Stream.of((all.size() - MOST_LISTED) + " more" + hint)
            : Stream.empty();
    return Stream.concat(all.stream().limit(MOST_LISTED), rest).map(prefix::concat).toList();
  }

  /** Whether the files held any match that is now in the workspace. */
  public boolean foundMatches() {
    return added + replaced + unchanged > 0;
  }
}
