package dev.touchline.history;

import static java.util.stream.Collectors.groupingBy;

import dev.touchline.match.MatchSheet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One edition of a competition.
 *
 * @param name as the vendor gives it, such as 2020/2021; empty when the files name none
 */
public record Season(Competition competition, String name) {
  /** The first two digits of the second year in "2020/2021". */
  private static final Pattern SECOND_YEAR =
      Pattern.compile("^(?:\\d\\d)?(\\d\\d)\\s*[-/–_ ]\\s*(?:\\d\\d)?(\\d\\d)$");

  public static Season of(MatchSheet match) {
    return new Season(Competition.of(match), match.details().season());
  }

  /** Some matches by season, in the order in which the seasons first appear. */
  public static Map<Season, List<MatchSheet>> split(List<MatchSheet> matches) {
    return matches.stream()
        .collect(groupingBy(Season::of, LinkedHashMap::new, Collectors.toList()));
  }

  /** Whether a user means this one, writing 2020/2021 as 2020/21, 2020-21 or 20/21. */
  public boolean isCalled(String text) {
    return shortened(name).equalsIgnoreCase(shortened(text));
  }

  private static String shortened(String season) {
    return SECOND_YEAR.matcher(season.strip()).replaceFirst("$1/$2");
  }

  /** Such as "FIFA World Cup 2022". */
  public String title() {
    String title = (competition.name() + " " + name).strip();
    return title.isEmpty() ? "Matches from " + competition.vendor() : title;
  }
}
