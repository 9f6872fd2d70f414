package dev.touchline.cli;

import dev.touchline.history.Scope;
import dev.touchline.match.Side;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Adds the options that choose among a season's matches. */
class MatchOptions extends SeasonOptions {
  @Option(names = "--from", paramLabel = "DATE", description = "Only matches on or after this day.")
  private @Nullable LocalDate from;

  @Option(
      names = "--last",
      paramLabel = "N",
      converter = Positive.class,
      description = "Only each team's last N matches.")
  private @Nullable Integer last;

  @Option(
      names = "--venue",
      paramLabel = "VENUE",
      description = "Only each team's home or away matches.")
  private @Nullable Side venue;

  @Option(
      names = "--match",
      paramLabel = "MATCH",
      description = "Only this match, by id or name. It may be repeated.")
  private List<String> matches = new ArrayList<>();

  @Override
  Scope scope() {
    return super.scope().withFrom(from).withLast(last).withVenue(venue).withMatches(matches);
  }

  static final class Positive implements CommandLine.ITypeConverter<Integer> {
    @Override
    public Integer convert(String text) {
      if (!text.matches("0*[1-9]\\d{0,8}")) {
        throw new CommandLine.TypeConversionException("it must be 1 or more, not " + text + ".");
      }
      return Integer.valueOf(text);
    }
  }
}
