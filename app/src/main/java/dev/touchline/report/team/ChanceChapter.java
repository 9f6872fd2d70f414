package dev.touchline.report.team;

import dev.touchline.analysis.RouteAnalysis.TeamRoutes;
import dev.touchline.drawing.Colour;
import dev.touchline.drawing.Width;
import dev.touchline.match.PlayerId;
import dev.touchline.report.common.PassFigures;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Figure;
import dev.touchline.report.page.Finding;
import dev.touchline.report.page.Finding.Topic;
import dev.touchline.report.page.Section;
import dev.touchline.space.chance.Routes;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** How a team gets to goal and lets others get there, from events alone. */
record ChanceChapter(TeamSubject subject, TeamRoutes routes) implements Chapter {
  /** One flank is favoured when it leads by this many standard errors and share of the entries. */
  private static final double STANDARD_ERRORS = 2.5;

  private static final double CLEAR_LEAD = 0.08;

  /** A main shooter has this many shots, and this share of the team's. */
  private static final int FEWEST_SHOTS = 8;

  private static final double MAIN_SHARE = 0.2;

  /** Shares of the passes in its matches at which a team is said to keep the ball, or not. */
  private static final double CLEAR_SHARE_OF_BALL = 0.57;

  /** Expected goals a match. */
  private static final double CLEAR_GOALS = 0.4;

  private static final int FEWEST_ENTRIES = 30;
  private static final int FEWEST_MATCHES = 3;

  @Override
  public List<Finding> findings() {
    return Stream.of(
            shooter(),
            flank(
                routes.made(),
                Topic.ATTACK,
                left -> "They attack more down their " + (left ? "left." : "right.")),
            flank(
                routes.conceded(),
                Topic.DEFENCE,
                left ->
                    left
                        ? "Their right side is attacked more than their left."
                        : "Their left side is attacked more than their right."),
            shareOfBall(true))
        .flatMap(Optional::stream)
        .toList();
  }

  @Override
  public List<Finding> background() {
    return Stream.of(lanes(), balance(), shareOfBall(false)).flatMap(Optional::stream).toList();
  }

  @Override
  public Section section() {
    return Section.of(
        "Chances",
        "Shots are sized by the chance of scoring. The percentages show where passes entered the final third. Both attack up the page, so the opponents' left is this team's right.",
        List.of(
            map("shots-for", "Their shots", routes.made(), Colour.TEAM),
            map("shots-against", "Their opponents' shots", routes.conceded(), Colour.OPPONENT)));
  }

  private Figure map(String name, String title, Routes side, Colour colour) {
    String caption =
        "%s shots and %s expected goals a match, over %s."
            .formatted(
                Words.decimal(side.shots().size() / (double) routes.matches(), 1),
                Words.decimal(side.expectedGoals() / routes.matches(), 1),
                Words.count(routes.matches(), "match"));
    return new Figure(name, title, caption, PassFigures.routes(side, colour, Width.HALF));
  }

  private Optional<Finding> shooter() {
    int all = routes.made().shots().size();
    Map<PlayerId, Long> shots =
        routes.made().shots().stream()
            .map(shot -> shot.action().player())
            .filter(Objects::nonNull)
            .collect(Collectors.groupingBy(player -> player, TreeMap::new, Collectors.counting()));
    return shots.entrySet().stream()
        .max(Map.Entry.comparingByValue())
        .filter(most -> most.getValue() >= Math.max(FEWEST_SHOTS, MAIN_SHARE * all))
        .map(
            most ->
                new Finding(
                    Topic.SHOOTER,
                    subject.squad().name(most.getKey()) + " is their main shooter.",
                    "He took %s and scored %s."
                        .formatted(
                            Words.outOf(most.getValue(), all, "shot"), goalsOf(most.getKey()))));
  }

  private long goalsOf(PlayerId player) {
    return routes.made().shots().stream()
        .filter(shot -> shot.scored() && player.equals(shot.action().player()))
        .count();
  }

  /** The claim is told whether it is the attackers' left that leads. */
  private Optional<Finding> flank(Routes side, Topic topic, Function<Boolean, String> claim) {
    int more = Math.max(side.left(), side.right());
    int fewer = Math.min(side.left(), side.right());
    if (more - fewer <= STANDARD_ERRORS * Math.sqrt(more + fewer)
        || more - fewer < CLEAR_LEAD * side.entries()) {
      return Optional.empty();
    }
    return Optional.of(
        new Finding(
            topic,
            claim.apply(side.left() > side.right()),
            "Of %s into the final third in %s, %s went to that side and %s to the other."
                .formatted(
                    Words.count(side.entries(), "pass"),
                    Words.count(routes.matches(), "match"),
                    more,
                    fewer)));
  }

  private Optional<Finding> lanes() {
    Routes made = routes.made();
    if (made.entries() < FEWEST_ENTRIES) {
      return Optional.empty();
    }
    return Optional.of(
        new Finding(
            Topic.ATTACK,
            2 * made.centre() > made.entries()
                ? "They attack mostly through the middle."
                : "They attack down both flanks.",
            "Of %s into the final third in %s, %s went left, %s through the middle and %s right."
                .formatted(
                    Words.count(made.entries(), "pass"),
                    Words.count(routes.matches(), "match"),
                    made.left(),
                    made.centre(),
                    made.right())));
  }

  private Optional<Finding> balance() {
    double made = routes.made().expectedGoals() / routes.matches();
    double allowed = routes.conceded().expectedGoals() / routes.matches();
    String verb = made > allowed ? "more than" : "less than";
    Finding finding =
        new Finding(
            Topic.CHANCES,
            "They have created %s they have allowed."
                .formatted(Math.abs(made - allowed) < CLEAR_GOALS ? "about as much as" : verb),
            "%s expected goals a match for and %s against, over %s."
                .formatted(
                    Words.decimal(made, 1),
                    Words.decimal(allowed, 1),
                    Words.count(routes.matches(), "match")));
    return routes.matches() < FEWEST_MATCHES ? Optional.empty() : Optional.of(finding);
  }

  /** What is to be said when the share is clearly high or low, or else when it is neither. */
  private Optional<Finding> shareOfBall(boolean clear) {
    int own = routes.made().passes();
    double share = own / (double) Math.max(1, own + routes.conceded().passes());
    if (routes.matches() < FEWEST_MATCHES
        || clear != (Math.max(share, 1 - share) >= CLEAR_SHARE_OF_BALL)) {
      return Optional.empty();
    }
    String claim = share > 0.5 ? "They keep the ball." : "They play mostly without the ball.";
    return Optional.of(
        new Finding(
            Topic.STYLE,
            clear ? claim : "They have about half of the ball.",
            "They made %s of the completed passes in %s."
                .formatted(Words.percent(share), Words.count(routes.matches(), "match"))));
  }
}
