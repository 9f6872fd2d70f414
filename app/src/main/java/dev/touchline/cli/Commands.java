package dev.touchline.cli;

import static java.util.Objects.requireNonNull;

import java.util.List;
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
          MatchesCommand.class,
          QualityCommand.class,
          JoinCommand.class,
          FormationsCommand.class,
          SpaceCommand.class,
          TeamworkCommand.class,
          LineupCommand.class,
          ForecastCommand.class,
          BacktestCommand.class,
          ReportCommand.class,
          ClipsCommand.class,
          ServeCommand.class,
          SqlCommand.class,
          CompletionCommand.class);

  private Commands() {}

  /** A parser that knows as much as these arguments need. */
  static CommandLine parserFor(Main main, String... arguments) {
    CommandLine parser = new CommandLine(main);
    if (Stream.of(arguments).allMatch(argument -> argument.startsWith("-"))) {
      ALL.forEach(command -> parser.addSubcommand(headlineOf(command)));
      return parser;
    }
    return ALL.stream()
        .filter(command -> annotationOf(command).name().equals(arguments[0]))
        .findFirst()
        .map(parser::addSubcommand)
        .orElseGet(() -> wholeParser(main));
  }

  static CommandLine wholeParser(Main main) {
    CommandLine parser = new CommandLine(main);
    ALL.forEach(parser::addSubcommand);
    return parser;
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
