package dev.touchline.cli;

import static java.util.stream.Collectors.joining;

import dev.touchline.match.MatchId;
import dev.touchline.store.Damage;
import dev.touchline.workspace.Check;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "check",
    description = "Verify every stored file, and say how to mend any damage.",
    footer = {"", "Example:", "  touchline check -w club"})
final class CheckCommand extends Subcommand {
  @Option(
      names = "--discard",
      description = "Give up what is damaged: its matches' feeds and saved tables are taken out.")
  private boolean discard;

  @Override
  public Integer call() {
    Check check = Check.of(workspaceFolder(), progress());
    for (Damage damage : check.damage()) {
      out().println(damage.file() + " " + damage.fault() + ".");
      if (!damage.matches().isEmpty()) {
        out()
            .println(
                "  Matches: " + damage.matches().stream().map(MatchId::id).collect(joining(", ")));
      }
      check.sourcesOf(damage).forEach(source -> out().println("  From: " + source));
      out().println("  " + (discard ? "Discarded." : damage.kind().remedy()));
    }
    if (check.isSound()) {
      out().println("All %s files are as they were written.".formatted(check.files()));
    } else if (discard) {
      Check.discardDamage(workspaceFolder());
    } else {
      err().println("Damaged: %s of %s files.".formatted(check.damage().size(), check.files()));
      return Main.REFUSED;
    }
    return Main.DONE;
  }
}
