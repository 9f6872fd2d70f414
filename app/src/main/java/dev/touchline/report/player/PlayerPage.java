package dev.touchline.report.player;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.history.Career;
import dev.touchline.history.Career.CallUp;
import dev.touchline.match.Biography;
import dev.touchline.match.PlayerId;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.AnalystNotes;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Facts;
import dev.touchline.report.page.Facts.Fact;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.table.Table;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** One player in one season: the record, the roles and the partners at each club. */
public final class PlayerPage {
  /**
   * Seasons that end this close together are equally recent, as a league and the finals after it
   * are.
   */
  private static final Duration SAME_YEAR = Duration.ofDays(120);

  private PlayerPage() {}

  /**
   * The season that a report is about by default: among the latest, the one with the most minutes.
   */
  public static Career mainSeason(Career career) {
    Instant latest =
        career.matches().stream()
            .flatMap(match -> Stream.ofNullable(match.kickOff()))
            .max(Comparator.naturalOrder())
            .orElse(Instant.EPOCH);
    Comparator<Career> recent =
        Comparator.comparing(
            season ->
                Stream.ofNullable(season.latest().match().kickOff())
                    .anyMatch(end -> end.plus(SAME_YEAR).isAfter(latest)));
    return Collections.max(career.bySeason(), recent.thenComparingDouble(Career::minutes));
  }

  /** The player's record in a study, which must hold a match with the player in a squad. */
  public static Career careerOf(PlayerId player, Study study) {
    return Career.of(player, study.scope().matches().isEmpty() ? study.peers() : study.matches())
        .flatMap(whole -> whole.within(study.scope()))
        .orElseThrow(
            () ->
                new RefusedException(
                    study.names().of(player) + " was in no squad of these matches."));
  }

  public static Page of(Study study, PlayerId player) {
    Career career = careerOf(player, study);
    List<Career> spells = career.byTeam();
    PlayerWorth worth = new PlayerWorth(study);
    List<Section> sections = new ArrayList<>();
    sections.add(Section.opening(facts(career), clubs(spells), AnalystNotes.of(study, player)));
    spells.forEach(spell -> worth.section(spell).ifPresent(sections::add));
    sections.add(new PlayerMaps(study, career).section());
    sections.add(PlayerPositions.section(study, career));
    sections.add(PlayerRoles.section(player, career.matches(), study.formations()));
    sections.add(Section.of("Form", "", worth.form(career)));
    sections.add(SimilarPlayers.section(study, player));
    spells.forEach(spell -> sections.add(PlayerPartners.section(study, spell)));
    sections.add(Section.of("Matches", "", List.of(matches(career, worth))));
    return new Page(
        "Player report",
        new SquadLabels(career.latest().team().id(), career.matches()).name(player),
        subtitle(study, career),
        Sources.of(study, career.matches()),
        spells.stream()
            .map(spell -> spell.latest().team())
            .map(team -> new Page.Neighbour(team.name(), team.id()))
            .toList(),
        sections);
  }

  private static String subtitle(Study study, Career career) {
    Biography biography = career.latest().player().biography();
    LocalDate born = biography.birthDate();
    Biography.Foot foot = biography.foot();
    return Words.dotted(
        Words.position(study.formations().account(career.matches()).main(career.id())),
        born == null ? "" : "Born " + Words.date(born),
        foot == null ? "" : foot == Biography.Foot.BOTH ? "Two-footed" : Words.of(foot) + "-footed",
        career.season().title(),
        study.scope().from() == null && study.scope().before() == null
            ? ""
            : Words.dates(career.matches()),
        Words.limits(study.scope()));
  }

  private static Facts facts(Career career) {
    return new Facts(
        List.of(
            new Fact(Long.toString(career.played()), "Matches"),
            new Fact(Long.toString(career.starts()), "Starts"),
            new Fact(Words.whole(career.minutes()), "Minutes"),
            new Fact(
                Long.toString(career.goals()),
                career.mayLackGoals() ? "Goals, where scorers are named" : "Goals")));
  }

  /** Empty for a player with one club. */
  private static Listing clubs(List<Career> spells) {
    Table table =
        Table.of(spells.size() > 1 ? spells : List.<Career>of())
            .column("Club", spell -> spell.latest().team().name())
            .column("Dates", spell -> Words.dates(spell.matches()))
            .column("Matches", Career::played)
            .column("Goals", Career::goals)
            .number("Minutes", 0, Career::minutes)
            .build();
    return new Listing("clubs", "Clubs", "", Width.FULL, table)
        .linking("Club", spells.stream().map(spell -> spell.latest().team().id()).toList());
  }

  private static Listing matches(Career career, PlayerWorth worth) {
    List<CallUp> latestFirst = new ArrayList<>(career.callUps());
    Collections.reverse(latestFirst);
    Table table =
        Table.of(latestFirst)
            .column("Match", callUp -> Words.result(callUp.match()))
            .column("Date", callUp -> Words.date(callUp.match()))
            .column("Part", PlayerPage::part)
            .number("Minutes", 0, callUp -> callUp.player().minutes())
            .column("Goals", callUp -> callUp.goals() > 0 ? callUp.goals() : null)
            .number("Goals added", 2, worth::goalsAdded)
            .build();
    return new Listing("match-list", "", "", Width.FULL, table)
        .linking("Match", latestFirst.stream().map(callUp -> callUp.match().id()).toList());
  }

  private static String part(CallUp callUp) {
    if (callUp.player().starter()) {
      return "Started";
    }
    return callUp.played() ? "Came on" : "Unused";
  }
}
