package dev.touchline.cli;

import dev.touchline.analysis.MatchQuality;
import dev.touchline.table.FeedTables;
import dev.touchline.table.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "quality",
    description = "Show what was read, inferred and dropped, match by match.",
    footer = {"", "Example:", "  touchline quality --warnings"})
final class QualityCommand extends TableCommand {
  @Mixin private MatchFilter filter = new MatchFilter();

  @Option(names = "--summary", description = "One row for each match.")
  private boolean summary;

  @Option(names = "--warnings", description = "Only the doubts that bear on results.")
  private boolean warningsOnly;

  @Override
  Table table() {
    List<MatchQuality> matches = MatchQuality.of(workspace(), filter.matches(this));
    List<MatchQuality> shown =
        warningsOnly
            ? matches.stream()
                .map(MatchQuality::warningsOnly)
                .filter(match -> !match.notes().isEmpty())
                .toList()
            : matches;
    return summary ? FeedTables.summary(shown) : FeedTables.notes(shown);
  }
}
