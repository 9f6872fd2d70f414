package dev.touchline.history;

import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A tournament's stages from its fixtures alone. Teams that meet form a group until each has met
 * all the others, and whatever they play after that is a knock-out.
 */
final class InferredStages {
  private static final int SMALLEST_GROUP = 3;
  private static final int LARGEST_GROUP = 6;

  /** At most this share of a field goes through, as 16 of 24 do. */
  private static final double SHARE_THROUGH = 2 / 3.0;

  private final List<List<MatchSheet>> groups = new ArrayList<>();
  private final List<List<MatchSheet>> rounds = new ArrayList<>();

  private InferredStages() {}

  /** Takes matches in order. Too few of them to show the groups are left as one round. */
  static List<Stage> of(List<MatchSheet> matches) {
    InferredStages found = new InferredStages();
    matches.forEach(found::add);
    boolean plausible =
        found.groups.stream().allMatch(group -> Standing.teamsIn(group).size() <= LARGEST_GROUP);
    return plausible
        ? found.stages(Standing.teamsIn(matches).size())
        : List.of(new Stage("Results", Stage.Kind.KNOCK_OUT, true, matches));
  }

  private void add(MatchSheet match) {
    List<List<MatchSheet>> theirs =
        groups.stream().filter(group -> sharesATeam(group, match)).toList();
    int round = (int) rounds.stream().filter(earlier -> sharesATeam(earlier, match)).count();
    if (round > 0
        || match.wentToExtraTime()
        || theirs.stream().anyMatch(InferredStages::isComplete)) {
      if (round == rounds.size()) {
        rounds.add(new ArrayList<>());
      }
      rounds.get(round).add(match);
    } else {
      int place = theirs.isEmpty() ? groups.size() : groups.indexOf(theirs.get(0));
      groups.removeAll(theirs);
      groups.add(
          place,
          Stream.concat(theirs.stream().flatMap(List::stream), Stream.of(match))
              .sorted(MatchSheet.BY_KICK_OFF)
              .toList());
    }
  }

  private List<Stage> stages(int field) {
    List<Stage> stages = new ArrayList<>();
    groups.forEach(
        group ->
            stages.add(new Stage("Group " + (stages.size() + 1), Stage.Kind.GROUP, true, group)));
    int firstRound = rounds.isEmpty() ? 0 : 2 * rounds.get(0).size();
    int teams =
        Math.max(firstRound, Integer.highestOneBit((int) Math.round(SHARE_THROUGH * field)));
    for (int round = 0; round < rounds.size(); round++, teams /= 2) {
      List<MatchSheet> before = round == 0 ? List.of() : rounds.get(round - 1);
      Map<Boolean, List<MatchSheet>> amongLosers =
          rounds.get(round).stream()
              .collect(Collectors.partitioningBy(match -> lost(match.home().id(), before)));
      stages.add(knockOut("Third place", amongLosers.getOrDefault(true, List.of())));
      stages.add(knockOut(roundOf(teams), amongLosers.getOrDefault(false, List.of())));
    }
    stages.removeIf(stage -> stage.matches().isEmpty());
    return stages;
  }

  private static Stage knockOut(String name, List<MatchSheet> matches) {
    return new Stage(name, Stage.Kind.KNOCK_OUT, true, matches);
  }

  private static String roundOf(int teams) {
    return switch (teams) {
      case 0, 1, 2 -> "Final";
      case 4 -> "Semi-finals";
      case 8 -> "Quarter-finals";
      default -> "Round of " + teams;
    };
  }

  private static boolean lost(TeamId team, List<MatchSheet> round) {
    return round.stream()
        .anyMatch(
            match ->
                match
                    .winner()
                    .filter(side -> match.team(side.opponent()).id().equals(team))
                    .isPresent());
  }

  private static boolean isComplete(List<MatchSheet> group) {
    int teams = Standing.teamsIn(group).size();
    return teams >= SMALLEST_GROUP && group.size() >= teams * (teams - 1) / 2;
  }

  private static boolean sharesATeam(List<MatchSheet> matches, MatchSheet match) {
    return matches.stream()
        .anyMatch(other -> other.involves(match.home().id()) || other.involves(match.away().id()));
  }
}
