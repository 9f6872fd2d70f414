package dev.touchline.finding;

import dev.touchline.finding.measure.Measures;
import dev.touchline.match.TeamId;
import dev.touchline.numeric.Bootstrap;
import dev.touchline.numeric.Estimate;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reports made on earlier days, and whether what they said held. */
public final class FindingBacktest {
  /** The name of the summary of every measure together. */
  public static final String ALL = "all";

  private final List<Case> cases = new ArrayList<>();
  private final List<Claim> standingOut = new ArrayList<>();
  private int reports;

  /** A finding, with the team's entry over its next matches; null if they did not record it. */
  public record Case(LocalDate day, Finding finding, Profile.@Nullable Entry later) {
    public boolean held() {
      return later != null && later.isAbove() == finding.evidence().isAbove();
    }
  }

  /**
   * How one measure's findings fared, or all of them.
   *
   * @param share of all findings
   * @param stated their mean probability
   * @param held the share that held, with an interval that resamples teams
   * @param baseline the share that held of everything that stood out, however likely to last
   */
  public record Summary(
      String measure,
      int findings,
      double perReport,
      double share,
      double stated,
      Estimate held,
      double baseline) {}

  private record Claim(String measure, boolean held) {}

  /** Scores the reports on some teams, by an engine that knows nothing from the checkpoint on. */
  public void add(Checkpoint point, FindingEngine engine, Collection<TeamId> teams) {
    for (TeamId team : teams) {
      if (point.later().of(team).isEmpty()) {
        continue;
      }
      reports++;
      for (Finding finding : engine.findings(team)) {
        cases.add(
            new Case(
                point.day(), finding, point.later().find(team, finding.measure()).orElse(null)));
      }
      for (Profile.Entry entry : engine.standingOut(team)) {
        boolean held =
            point
                .later()
                .find(team, entry.measure())
                .filter(later -> later.isAbove() == entry.isAbove())
                .isPresent();
        standingOut.add(new Claim(entry.measure().name(), held));
      }
    }
  }

  public List<Case> cases() {
    return List.copyOf(cases);
  }

  /** All the findings, and then each measure's, the most frequent first. Empty without reports. */
  public List<Summary> summaries() {
    Stream<Summary> each =
        Measures.ALL.stream()
            .map(measure -> summary(measure.name(), measure.name()::equals))
            .filter(summary -> summary.findings > 0)
            .sorted(Comparator.comparingInt(Summary::findings).reversed());
    return reports == 0
        ? List.of()
        : Stream.concat(Stream.of(summary(ALL, name -> true)), each).toList();
  }

  private Summary summary(String name, Predicate<String> counted) {
    List<Case> some =
        cases.stream().filter(one -> counted.test(one.finding.measure().name())).toList();
    List<List<Case>> byTeam =
        List.copyOf(
            some.stream()
                .collect(
                    Collectors.groupingBy(
                        one -> one.finding.team(), TreeMap::new, Collectors.toList()))
                .values());
    return new Summary(
        name,
        some.size(),
        some.size() / (double) reports,
        some.size() / (double) cases.size(),
        some.stream().mapToDouble(one -> one.finding.probability()).average().orElse(Double.NaN),
        Bootstrap.STANDARD.ratio(
            byTeam, own -> (double) own.stream().filter(Case::held).count(), List::size),
        standingOut.stream()
            .filter(claim -> counted.test(claim.measure))
            .mapToInt(claim -> claim.held ? 1 : 0)
            .average()
            .orElse(Double.NaN));
  }
}
