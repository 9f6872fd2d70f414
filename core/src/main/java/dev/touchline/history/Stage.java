package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A part of one season of a competition: a league, a group, or a round of a knock-out.
 *
 * @param name empty for a league
 * @param inferred whether it was worked out from who played whom, the vendor having named none
 */
public record Stage(String name, Kind kind, boolean inferred, List<MatchSheet> matches) {
  private static final Pattern GROUP = Pattern.compile("(?i)group \\w{1,2}");
  private static final Pattern KNOCK_OUT =
      Pattern.compile("(?i)final|round of|last \\d|place|play.?off");

  /** How a stage is decided. Only a round of a knock-out has no table. */
  public enum Kind {
    LEAGUE,
    GROUP,
    KNOCK_OUT
  }

  /** The league or the groups, and then the rounds as they were played. Takes matches in order. */
  public static List<Stage> of(List<MatchSheet> season) {
    Map<String, List<MatchSheet>> byName =
        season.stream()
            .collect(Collectors.groupingBy(Stage::nameOf, LinkedHashMap::new, Collectors.toList()));
    List<Stage> stages = new ArrayList<>();
    byName.forEach(
        (name, matches) -> {
          if (!name.isEmpty()) {
            stages.add(
                new Stage(
                    name,
                    GROUP.matcher(name).matches() ? Kind.GROUP : Kind.KNOCK_OUT,
                    false,
                    matches));
          } else if (Competition.of(matches.get(0)).isTournament()) {
            stages.addAll(InferredStages.of(matches));
          } else {
            stages.add(new Stage("", Kind.LEAGUE, false, matches));
          }
        });
    stages.sort(
        Comparator.comparing(Stage::kind)
            .thenComparing(stage -> stage.kind == Kind.GROUP && !stage.inferred ? stage.name : ""));
    return stages;
  }

  /** Empty for a match week, and for a "Group Stage" that does not say which group. */
  private static String nameOf(MatchSheet match) {
    String round = match.details().round();
    return GROUP.matcher(round).matches() || KNOCK_OUT.matcher(round).find() ? round : "";
  }
}
