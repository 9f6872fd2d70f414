package dev.touchline.cli;

import dev.touchline.analysis.Recruits;
import dev.touchline.analysis.Study;
import dev.touchline.formation.shape.Phase;
import dev.touchline.lineup.Bounds;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.shape.ShapeEleven;
import dev.touchline.results.LineupResults;
import dev.touchline.table.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "shape",
    description =
        "The best eleven for one of the team's measured shapes (by default its usual one), from the"
            + " roles that players really filled.",
    footer = {"", "Example:", "  touchline lineup shape --team eastmere --formation 3-4-3"})
final class ShapeElevenCommand extends TableCommand {
  @Mixin private BriefOptions options = new BriefOptions();

  @Option(
      names = "--phase",
      paramLabel = "PHASE",
      description = "in (default) or out of possession.")
  private Phase phase = Phase.IN;

  @Option(names = "--pairs", description = "The eleven's pairs and their values instead.")
  private boolean pairs;

  @Override
  Table table() {
    Study study = study(options.scope());
    Brief brief = options.brief(this, study, new Recruits(study, study.team().orElseThrow()));
    if (!brief.bounds().equals(Bounds.ANY) || !brief.canPlay().isEmpty()) {
      throw wrongUsage("The roles here are measured: bounds and --can-play are for lineup pick.");
    }
    ShapeEleven eleven = study.shapeLineups().pick(brief, phase, study.matches());
    return pairs
        ? LineupResults.SHAPE_PAIRS.of(eleven.links(), study.names())
        : LineupResults.seats(eleven, study.names());
  }
}
