package dev.touchline.web;

import dev.touchline.analysis.Names;
import dev.touchline.drawing.Width;
import dev.touchline.history.Career;
import dev.touchline.history.Season;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.PlainName;
import dev.touchline.match.Player;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.report.player.PlayerPage;
import dev.touchline.table.Table;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The teams, players and matches whose names hold every word asked for, in any case or accent. */
final class SearchPage {
  private static final Set<String> VERSUS = Set.of("v", "vs", "versus", "against");

  private final Edition edition;
  private final String asked;
  private final List<String> words;

  private SearchPage(Edition edition, String asked) {
    this.edition = edition;
    this.asked = asked.strip();
    words =
        Stream.of(PlainName.of(asked).split(" ", -1))
            .filter(word -> !VERSUS.contains(word))
            .toList();
  }

  static Page of(Edition edition, Address address) {
    SearchPage search = new SearchPage(edition, address.find("q").orElse(""));
    List<Listing> found = List.of(search.teams(), search.players(), search.matches());
    int hits = found.stream().mapToInt(listing -> listing.table().rowCount()).sum();
    return new Page(
        "Search",
        search.asked.isEmpty() ? "Everything" : search.asked,
        hits == 0 ? "No team, player or match has that in its name." : Words.count(hits, "result"),
        Sources.of(edition.everything(), edition.workspace().matches()),
        List.of(),
        List.of(Section.of("", "", found)));
  }

  private Listing teams() {
    Names names = edition.everything().names();
    List<TeamId> teams = names.teams().stream().filter(team -> fits(team, names.of(team))).toList();
    Table table =
        Table.of(teams)
            .column("Team", names::of)
            .column(
                "Matches",
                team ->
                    edition.workspace().matches().stream()
                        .filter(match -> match.involves(team))
                        .count())
            .build();
    return new Listing("teams", "Teams", "", Width.FULL, table).linking("Team", teams);
  }

  private Listing players() {
    List<Career> players =
        edition.careers().stream().filter(this::fits).map(PlayerPage::mainSeason).toList();
    Table table =
        Table.of(players)
            .column("Player", career -> SquadLabels.readable(career.name()))
            .column("Team", player -> player.latest().team().name())
            .column("Position", career -> Words.position(career.position()))
            .number("Minutes", 0, Career::minutes)
            .build();
    return new Listing(
            "players",
            "Players",
            "Team and minutes are those of each player's latest main season.",
            Width.FULL,
            table)
        .linking("Player", players.stream().map(Career::id).toList())
        .linking("Team", players.stream().map(player -> player.latest().team().id()).toList());
  }

  private Listing matches() {
    List<MatchSheet> matches =
        edition.workspace().matches().stream()
            .filter(
                match ->
                    fits(
                        match.id(),
                        String.join(" ", match.title(), Words.date(match), match.competition())))
            .sorted(MatchSheet.BY_KICK_OFF.reversed())
            .toList();
    Table table =
        Table.of(matches)
            .column("Date", Words::date)
            .column("Match", MatchSheet::title)
            .column("Competition", match -> Season.of(match).title())
            .build();
    return new Listing("matches", "Matches", "", Width.FULL, table)
        .linking("Match", matches.stream().map(MatchSheet::id).toList());
  }

  /** By any of a player's names, narrowed by a club's. */
  private boolean fits(Career career) {
    Player player = career.latest().player();
    String names = player.name() + " " + Objects.toString(player.biography().fullName(), "");
    String plainNames = " " + PlainName.of(names);
    if (!player.id().id().equals(asked)
        && !words.isEmpty()
        && words.stream().noneMatch(word -> plainNames.contains(" " + word))) {
      return false;
    }
    String clubs =
        career.callUps().stream()
            .map(callUp -> callUp.team().name())
            .distinct()
            .collect(Collectors.joining(" "));
    return fits(player.id(), names + " " + clubs + " " + givenNameFor(player));
  }

  /** Where the files have only "H. Kane", the "harry" of "harry kane" passes for the initial. */
  private String givenNameFor(Player player) {
    String[] name = PlainName.of(player.name()).split(" ", 2);
    boolean spellsOut =
        player.biography().fullName() == null
            && name.length == 2
            && name[0].length() == 1
            && words.size() > 1
            && words.get(0).startsWith(name[0])
            && name[1].startsWith(words.get(1));
    return spellsOut ? words.get(0) : "";
  }

  /** By its whole id, or by the starts of words in its name. */
  private boolean fits(VendorId subject, String name) {
    String plain = " " + PlainName.of(name);
    return subject.id().equals(asked)
        || words.stream().allMatch(word -> plain.contains(" " + word));
  }
}
