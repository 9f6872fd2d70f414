package dev.touchline.cli;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.touchline.results.Request;
import dev.touchline.results.Result;
import dev.touchline.results.Setting;
import dev.touchline.table.Table;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The command that follows from the declarations of a result and of its further tables. */
@Command
final class ResultCommand extends TableCommand {
  @Mixin private ScopeOptions options = new ScopeOptions();

  private final List<Result<?>> tables;

  private ResultCommand(List<Result<?>> tables) {
    this.tables = tables;
  }

  /** Takes the results of one command, the default first. */
  static CommandSpec describe(List<Result<?>> tables) {
    Result<?> main = tables.get(0);
    CommandSpec spec =
        CommandSpec.forAnnotatedObject(new ResultCommand(tables))
            .name(main.command().replaceFirst(".* ", ""));
    spec.usageMessage()
        .description(main.description())
        .footer(
            "", "Example:", "  touchline " + main.command() + " --season 2020/2021 --format csv");
    settingsOf(tables).forEach(setting -> spec.addOption(optionFor(setting)));
    tables.stream()
        .filter(table -> !choiceOf(table).isEmpty())
        .collect(
            groupingBy(table -> choiceOf(table).get(0), LinkedHashMap::new, Collectors.toList()))
        .forEach((name, chosen) -> spec.addOption(optionChoosing(name, chosen)));
    return spec;
  }

  @Override
  Table table() {
    Result<?> result = chosen();
    Request request = request();
    for (Setting<?> setting : settingsOf(tables)) {
      if (spec().commandLine().getParseResult().hasMatchedOption(setting.name())) {
        if (!result.settings().contains(setting)) {
          throw wrongUsage(setting.name() + " does not apply to " + result.name() + ".");
        }
        request = given(request, setting);
      }
    }
    return result.table(
        result.reach() == Result.Reach.EVERY_SEASON
            ? studies().inEverySeason(options.scope())
            : study(options.scope()),
        request);
  }

  private <T> Request given(Request request, Setting<T> setting) {
    T value = setting.type().cast(spec().findOption(setting.name()).getValue());
    setting
        .objectionTo(value)
        .ifPresent(
            objection -> {
              throw wrongUsage(objection);
            });
    return request.with(setting, value);
  }

  private Result<?> chosen() {
    List<String> asked =
        tables.stream()
            .flatMap(table -> choiceOf(table).stream().limit(1))
            .distinct()
            .filter(spec().commandLine().getParseResult()::hasMatchedOption)
            .toList();
    if (asked.size() > 1) {
      throw wrongUsage("Choose " + String.join(" or ", asked) + ", not both.");
    }
    if (asked.isEmpty()) {
      return tables.get(0);
    }
    Object value = spec().findOption(asked.get(0)).getValue();
    List<String> choice =
        value instanceof String word ? List.of(asked.get(0), word.toLowerCase(Locale.ROOT)) : asked;
    return tables.stream()
        .filter(table -> choiceOf(table).equals(choice))
        .findFirst()
        .orElseThrow(() -> wrongUsage(asked.get(0) + " cannot be " + value + "."));
  }

  /** The option that chooses a table, and its value if it has one: [--by, zone] or [--rows]. */
  private static List<String> choiceOf(Result<?> table) {
    return Stream.of(table.name().split(" ")).dropWhile(word -> !word.startsWith("--")).toList();
  }

  private static List<Setting<?>> settingsOf(List<Result<?>> tables) {
    return tables.stream().flatMap(table -> table.settings().stream()).distinct().toList();
  }

  private static OptionSpec optionChoosing(String name, List<Result<?>> tables) {
    if (choiceOf(tables.get(0)).size() == 1) {
      return OptionSpec.builder(name)
          .type(boolean.class)
          .description(tables.get(0).description())
          .build();
    }
    return OptionSpec.builder(name)
        .type(String.class)
        .paramLabel("ROW")
        .description(
            tables.stream()
                .map(table -> choiceOf(table).get(1) + ": " + table.description())
                .toArray(String[]::new))
        .build();
  }

  private static OptionSpec optionFor(Setting<?> setting) {
    Class<?> type = setting.type();
    String label =
        type.isEnum()
            ? Stream.of(type.getEnumConstants())
                .map(choice -> ((Enum<?>) choice).name().toLowerCase(Locale.ROOT))
                .collect(joining("|"))
            : type == String.class ? "TEXT" : "N";
    String fallback =
        setting.fallback() == null || type == Boolean.class
            ? ""
            : " Default: " + String.valueOf(setting.fallback()).toLowerCase(Locale.ROOT) + ".";
    return OptionSpec.builder(setting.name())
        .type(type)
        .paramLabel(label)
        .description((setting.description() + fallback).replace("%", "%%"))
        .build();
  }
}
