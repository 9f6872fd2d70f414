package dev.touchline.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.results.Result;
import dev.touchline.results.Results;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;

/**
 * The manual's reference is the declarations' own. -Dreference.rewrite=true brings it up to date.
 */
class ReferenceTest {
  private static final Path PAGE = Path.of("../docs/reference.md");
  private static final String GENERATED = "<!-- The rest is generated. -->\n";

  @Test
  void theReferenceListsEveryCommandAndResultAsDeclared() throws IOException {
    String page = Files.readString(PAGE);
    String expected =
        page.substring(0, page.indexOf(GENERATED))
            + GENERATED
            + "\n## Commands\n\n"
            + commands(Commands.wholeParser(new Main()), "")
            + "\n## Results\n"
            + results();
    if (Boolean.getBoolean("reference.rewrite")) {
      Files.writeString(PAGE, expected);
    }

    assertThat(PAGE).hasContent(expected);
  }

  /** Those that are not results. */
  private static String commands(CommandLine parent, String words) {
    return parent.getSubcommands().values().stream()
        .map(
            command -> {
              String name = (words + " " + command.getCommandName()).strip();
              String own =
                  command.getCommand() instanceof Subcommand
                          && !(command.getCommand() instanceof ResultCommand)
                      ? "- **`%s`** %s\n"
                          .formatted(name, command.getCommandSpec().usageMessage().description()[0])
                      : "";
              return own + commands(command, name);
            })
        .collect(joining());
  }

  /** In Markdown, with a heading for each first word. */
  private static String results() {
    StringBuilder text = new StringBuilder();
    Results.all().stream()
        .collect(
            groupingBy(
                result -> result.name().replaceFirst(" .*", ""),
                LinkedHashMap::new,
                Collectors.toList()))
        .forEach(
            (word, results) -> {
              text.append("\n### ").append(word).append("\n\n");
              Set<String> explained = new HashSet<>();
              results.forEach(result -> text.append(entry(result, explained)));
            });
    return text.toString();
  }

  /** A meaning is given once under a heading. */
  private static String entry(Result<?> result, Set<String> explained) {
    String columns =
        result.columns().list().stream()
            .filter(column -> !column.name().matches("team|vendor|competition|.+_(low|high)"))
            .map(
                column ->
                    "`"
                        + column.name()
                        + "`"
                        + (hasInterval(result, column.name()) ? "±" : "")
                        + (column.meaning().isEmpty()
                                || !explained.add(column.name() + column.meaning())
                            ? ""
                            : " (" + column.meaning() + ")"))
            .collect(joining(", "));
    return "- **`%s`** %s  \n  %s\n".formatted(result.name(), result.description(), columns);
  }

  private static boolean hasInterval(Result<?> result, String name) {
    return result.columns().list().stream().anyMatch(column -> column.name().equals(name + "_low"));
  }
}
