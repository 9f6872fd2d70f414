package dev.touchline.cli;

import dev.touchline.analysis.Studies;
import dev.touchline.history.Scope;
import dev.touchline.results.MatchResults;
import dev.touchline.table.Table;
import dev.touchline.typed.MappingFile;
import java.nio.file.Path;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "join",
    description =
        "Show how a match's feeds were joined, say which of their ids go together, or choose between two vendors.",
    footer = {"", "Example:", "  touchline join --mapping ids.csv --players"})
final class JoinCommand extends TableCommand {
  @Mixin private ScopeOptions options = new ScopeOptions();

  @Option(
      names = "--mapping",
      paramLabel = "FILE",
      description =
          "A table of kind (match, team or player), tracking_id and events_id. It is kept, in place of any earlier one.")
  private @Nullable Path mapping;

  @Option(
      names = "--use",
      paramLabel = "VENDOR",
      description =
          "From now on use this vendor's feed where a match has two of a kind: everywhere, or in the matches in scope. 'fullest' takes the choice back.")
  private @Nullable String vendor;

  @Option(names = "--feeds", description = "List each match's feeds, and which are used.")
  private boolean feeds;

  @Option(names = "--players", description = "List the players linked, not the clocks.")
  private boolean players;

  @Override
  Table table() {
    if (mapping != null) {
      MappingFile file = MappingFile.read(mapping, workspace().feeds());
      workspace().saveMapping(file.entries());
      file.warnings().forEach(warning -> err().println("Warning: " + warning));
    }
    if (vendor != null) {
      use(vendor.toLowerCase(Locale.ROOT));
    }
    if (feeds || vendor != null) {
      return MatchResults.JOIN_FEEDS.table(new Studies(workspace()).inEverySeason(options.scope()));
    }
    return (players ? MatchResults.JOIN_PLAYERS : MatchResults.JOIN)
        .table(studies().inEverySeason(options.scope()));
  }

  private void use(String name) {
    String chosen = name.equals("fullest") ? null : name;
    if (options.scope().equals(Scope.ALL)) {
      workspace().useVendor(chosen);
    } else {
      workspace().useVendor(chosen, studies().inEverySeason(options.scope()).matches());
    }
  }
}
