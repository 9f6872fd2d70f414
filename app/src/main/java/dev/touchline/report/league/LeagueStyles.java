package dev.touchline.report.league;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.ScatterPlot;
import dev.touchline.drawing.Width;
import dev.touchline.finding.Profile;
import dev.touchline.finding.measure.Measure;
import dev.touchline.finding.measure.Measures;
import dev.touchline.match.TeamId;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Every team on the main measures of its profile. */
final class LeagueStyles {
  private static final int FEWEST_DOTS = 4;
  private static final int SHORTEST_NAME = 8;
  private static final int LONGEST_NAME = 14;

  private final Study study;
  private final Profile profile;

  LeagueStyles(Study study) {
    this.study = study;
    profile = study.profiles().profile(study);
  }

  Section section() {
    List<Part> parts = new ArrayList<>();
    scatter(
            "strength",
            "Chances made and allowed",
            "xg",
            "xg_against",
            "Without penalties. The best teams are at the lower right.")
        .ifPresent(parts::add);
    scatter(
            "style",
            "Keeping and winning the ball",
            "possession",
            "defensive_height",
            "Height is in metres from a team's own goal.")
        .ifPresent(parts::add);
    int half = (Measures.HEADLINES.size() + 1) / 2;
    parts.add(listing("profiles", "Main measures", Measures.HEADLINES.subList(0, half)));
    parts.add(
        listing(
            "more-profiles",
            "More measures",
            Measures.HEADLINES.subList(half, Measures.HEADLINES.size())));
    return new Section("Styles", "Counts and expected goals are for 90 minutes.", parts);
  }

  private Optional<Figure> scatter(
      String name, String title, String across, String up, String caption) {
    Measure x = Measures.named(across);
    Measure y = Measures.named(up);
    List<ScatterPlot.Dot> dots =
        profile.of(x).stream()
            .sorted(Comparator.comparingDouble(entry -> Math.abs(profile.standardScore(entry))))
            .flatMap(
                entry ->
                    profile
                        .find(entry.team(), y)
                        .map(
                            other ->
                                new ScatterPlot.Dot(
                                    entry.team(),
                                    shortName(entry.team()),
                                    entry.value(),
                                    other.value()))
                        .stream())
            .toList();
    return dots.size() < FEWEST_DOTS
        ? Optional.empty()
        : Optional.of(
            new Figure(
                name, title, caption, ScatterPlot.draw(dots, x.label(), y.label(), Width.HALF)));
  }

  /** A long name is cut to the first words that no other team's begins with. */
  private String shortName(TeamId team) {
    String name = study.names().of(team);
    List<String> others =
        study.teams().stream().filter(other -> !other.equals(team)).map(study.names()::of).toList();
    for (int end = name.indexOf(' ', SHORTEST_NAME);
        end > 0 && name.length() > LONGEST_NAME;
        end = name.indexOf(' ', end + 1)) {
      String start = name.substring(0, end);
      if (others.stream().noneMatch(other -> other.startsWith(start))) {
        return start;
      }
    }
    return name;
  }

  /** A few measures to a table, so that it fits a phone. */
  private Listing listing(String name, String title, List<Measure> measures) {
    List<TeamId> teams =
        study.teams().stream()
            .filter(
                team ->
                    measures.stream().anyMatch(measure -> profile.find(team, measure).isPresent()))
            .toList();
    Table.Builder<TeamId> table = Table.of(teams).column("Team", study.names()::of);
    for (Measure measure : measures) {
      table.column(
          measure.label().replace(", a match", ""),
          team -> profile.find(team, measure).map(Profile.Entry::shownValue).orElse(""));
    }
    return new Listing(name, title, "", Width.HALF, table.build()).linking("Team", teams);
  }
}
