package dev.touchline.cli;

import dev.touchline.analysis.Names;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.workspace.Editor;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "remove",
    description = "Take matches out of the workspace, with every vendor's feeds of them.",
    footer = {"", "Example:", "  touchline remove 2499719 \"chelsea v burnley\""})
final class RemoveCommand extends Subcommand {
  @Parameters(paramLabel = "MATCH", arity = "1..*", description = "By id or name.")
  private List<String> named = new ArrayList<>();

  @Override
  public Integer call() {
    Names names = studies().of(Scope.ALL).names();
    List<MatchSheet> matches = named.stream().map(names::match).toList();
    new Editor(workspace()).remove(matches);
    matches.stream()
        .map(match -> "Removed %s: %s.".formatted(match.id().id(), match.title()))
        .distinct()
        .forEach(err()::println);
    return Main.DONE;
  }
}
