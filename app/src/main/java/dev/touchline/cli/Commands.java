package dev.touchline.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.touchline.results.Result;
import dev.touchline.results.Results;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;

/** Every command. Describing all their options takes longer than most jobs, so few are loaded. */
final class Commands {
  /** In the order of the help. */
  private static final List<Class<?>> ALL =
      List.of(
          DemoCommand.class,
          AnalyzeCommand.class,
          ImportCommand.class,
          DownloadCommand.class,
          Groups.Matches.class,
          Groups.Quality.class,
          JoinCommand.class,
          EditCommand.class,
          RemoveCommand.class,
          CheckCommand.class,
          FormationsCommand.class,
          SpaceCommand.class,
          Groups.Values.class,
          Groups.Teamwork.class,
          Groups.Teams.class,
          LineupCommand.class,
          ForecastCommand.class,
          Groups.Recruit.class,
          Groups.Backtest.class,
          ModelsCommand.class,
          ReportCommand.class,
          ClipsCommand.class,
          ServeCommand.class,
          SqlCommand.class,
          ExportCommand.class,
          CompletionCommand.class);

  private Commands() {}

  /** Whether there are only options, as for the help or the version. */
  static boolean namesNone(String... arguments) {
    return Stream.of(arguments).allMatch(argument -> argument.startsWith("-"));
  }

  /** A parser that knows as much as these arguments need. */
  static CommandLine parserFor(Main main, String... arguments) {
    CommandLine parser = new CommandLine(main);
    if (namesNone(arguments)) {
      ALL.forEach(command -> parser.addSubcommand(headlineOf(command)));
      return parser;
    }
    return ALL.stream()
        .filter(command -> annotationOf(command).name().equals(arguments[0]))
        .findFirst()
        .map(command -> parser.addSubcommand(described(command)))
        .orElseGet(() -> wholeParser(main));
  }

  static CommandLine wholeParser(Main main) {
    CommandLine parser = new CommandLine(main);
    ALL.forEach(command -> parser.addSubcommand(described(command)));
    return parser;
  }

  /** A command with the tables that are declared under its name. */
  private static CommandLine described(Class<?> type) {
    String name = annotationOf(type).name();
    Map<String, List<Result<?>>> tables =
        Results.under(name).stream()
            .collect(groupingBy(Result::command, LinkedHashMap::new, Collectors.toList()));
    List<Result<?>> own = tables.remove(name);
    CommandLine command =
        new CommandLine(
            own == null || Subcommand.class.isAssignableFrom(type)
                ? type
                : ResultCommand.describe(own));
    tables.values().forEach(results -> command.addSubcommand(ResultCommand.describe(results)));
    return command;
  }

  private static CommandSpec headlineOf(Class<?> command) {
    CommandSpec headline = CommandSpec.create().name(annotationOf(command).name());
    headline.usageMessage().description(annotationOf(command).description());
    return headline;
  }

  private static Command annotationOf(Class<?> command) {
    return requireNonNull(command.getAnnotation(Command.class));
  }
}
