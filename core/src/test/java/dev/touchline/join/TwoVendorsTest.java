package dev.touchline.join;

import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.event.Action;
import dev.touchline.feed.Match;
import dev.touchline.match.Biography;
import dev.touchline.match.Incident;
import dev.touchline.match.MatchDetails;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Moment;
import dev.touchline.match.Player;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.Score;
import dev.touchline.match.Side;
import dev.touchline.match.TeamId;
import dev.touchline.match.TeamSheet;
import dev.touchline.match.VendorId;
import dev.touchline.simulation.League;
import dev.touchline.simulation.Simulator;
import dev.touchline.tracking.Tracking;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** One round as two vendors log it, with their own ids, names, clocks and errors. */
class TwoVendorsTest {
  private static final List<Match> PLAYED =
      new League(2, 2, 400, 11)
          .fixtures().stream().map(plan -> Simulator.play(plan).match()).toList();

  private static Match events(int index, String vendor, String competition, boolean rough) {
    Match match = PLAYED.get(index);
    MatchSheet sheet = match.sheet();
    Random random = new Random(index);
    List<Action> actions = new ArrayList<>();
    for (Action action : match.actions()) {
      if (!rough) {
        actions.add(action);
      } else if (random.nextInt(10) > 1) {
        actions.add(action.withSeconds(action.seconds() + 20).scaled(0.95f, 1.05f));
      }
    }
    MatchSheet logged =
        new MatchSheet(
            sheet.id(),
            sheet.kickOff(),
            competition,
            withoutShirts(sheet.home()),
            withoutShirts(sheet.away()),
            sheet.score(),
            sheet.pitch(),
            sheet.periods(),
            sheet.incidents(),
            false,
            true,
            sheet.details().withSeason("2025"));
    return Translation.renamed(
        new Match(logged, Tracking.NONE, actions, List.of()), id -> of(vendor, id), rough);
  }

  /** Each player gets a name of two words that nobody else has. */
  private static TeamSheet withoutShirts(TeamSheet team) {
    return team.withSquad(
        team.squad().stream()
            .map(
                one ->
                    new Player(
                        one.id(),
                        "Given%1$s Family%1$s".formatted(one.id()),
                        null,
                        one.position(),
                        one.starter(),
                        one.onPitch()))
            .toList());
  }

  private static VendorId of(String vendor, VendorId id) {
    String own = vendor.charAt(0) + id.id();
    if (id instanceof MatchId) {
      return new MatchId(vendor, own);
    }
    return id instanceof TeamId ? new TeamId(vendor, own) : new PlayerId(vendor, own);
  }

  private static Match full(int index) {
    return events(index, "full", "The Cup", false);
  }

  private static Match rough(int index) {
    return events(index, "rough", "Cup", true);
  }

  private static List<MatchSheet> joined(FeedChoices choices, Match... feeds) {
    List<Duplicate> duplicates = new ArrayList<>();
    Map<MatchId, Match> byId = new LinkedHashMap<>();
    Stream.of(feeds).forEach(feed -> byId.put(feed.sheet().id(), feed));
    List<MatchSheet> sheets = Stream.of(feeds).map(Match::sheet).toList();
    Duplicates search = new Duplicates(sheets, sheet -> false);
    for (Match feed : feeds) {
      for (MatchSheet other : search.candidates(feed.sheet())) {
        Duplicates.compare(feed, byId.get(other.id())).ifPresent(duplicates::add);
      }
    }
    return Joins.of(sheets, List.of(), duplicates, IdMapping.NONE, choices).matches().stream()
        .map(JoinedMatch::sheet)
        .toList();
  }

  /** A later match of a team that played in the first. */
  private static int laterMatch() {
    TeamId team = PLAYED.get(0).sheet().home().id();
    return IntStream.range(3, 6)
        .filter(index -> PLAYED.get(index).sheet().involves(team))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void eachMatchTeamPlayerAndCompetitionIsCountedOnce() {
    List<MatchSheet> matches =
        joined(
            FeedChoices.NONE,
            rough(0),
            full(0),
            full(1),
            rough(1),
            rough(2),
            full(2),
            rough(laterMatch()));

    assertThat(matches)
        .extracting(match -> match.id().vendor())
        .containsExactly("full", "full", "full", "rough");
    assertThat(matches).extracting(MatchSheet::competition).containsOnly("The Cup");
    assertThat(matches.stream().flatMap(Identities::idsIn))
        .allMatch(id -> id.vendor().equals("full"));
  }

  @Test
  void anotherMatchOfTheSameDayIsNoDuplicate() {
    assertThat(Duplicates.compare(full(0), rough(1))).isEmpty();
  }

  @Test
  void playersAreLinkedRightly() {
    Duplicate found = Duplicates.compare(full(0), rough(0)).orElseThrow();

    assertThat(found.swapped()).isTrue();
    assertThat(found.players())
        .hasSize(full(0).sheet().home().squad().size() + full(0).sheet().away().squad().size())
        .allMatch(
            link -> link.tracking().id().substring(1).equals(link.events().id().substring(1)));
  }

  @Test
  void withNoMatchInCommonTheSquadsShowOneTeam() {
    List<MatchSheet> matches = joined(FeedChoices.NONE, full(0), rough(laterMatch()));

    assertThat(matches).hasSize(2).allMatch(match -> match.involves(full(0).sheet().home().id()));
    assertThat(matches).extracting(MatchSheet::competition).containsOnly("The Cup");
  }

  @Test
  void theUserChoosesForAllMatchesOrForOne() {
    FeedChoices choices =
        new FeedChoices(List.of(new FeedChoices.Entry("rough", "")))
            .with(List.of(full(1).sheet().id(), rough(1).sheet().id()), "full");

    assertThat(joined(choices, full(0), rough(0), full(1), rough(1)))
        .extracting(MatchSheet::id)
        .containsExactlyInAnyOrder(rough(0).sheet().id(), full(1).sheet().id());
  }

  @Test
  void joiningCarriesEveryFieldOntoTheTrackingsSidesAndClock() {
    MatchSheet played = PLAYED.get(0).sheet();
    MatchSheet tracking =
        new MatchSheet(
            played.id(),
            null,
            "",
            played.home(),
            played.away(),
            null,
            played.pitch(),
            played.periods(),
            List.of(),
            true,
            false,
            MatchDetails.NONE);
    MatchSheet plain = rough(0).sheet();
    Player first = plain.home().squad().get(0);
    Biography biography =
        new Biography("A Full Name", LocalDate.of(2000, 1, 2), Biography.Foot.LEFT);
    Player described =
        new Player(
            first.id(),
            first.name(),
            null,
            first.position(),
            true,
            first.onPitch(),
            biography,
            List.of(new Player.Placement(new Moment(2, 120), Position.STRIKER)));
    TeamSheet home =
        new TeamSheet(
            plain.home().id(),
            "Theirs",
            null,
            List.of(described),
            "A Coach",
            List.of(new TeamSheet.Declaration(new Moment(2, 120), "3-4-3")));
    MatchSheet events =
        plain
            .withTeams(home, plain.away())
            .withDetails(
                plain
                    .details()
                    .withShootOut(new Score(4, 2))
                    .withUntimed(
                        List.of(
                            new MatchDetails.Untimed(
                                Incident.Kind.YELLOW_CARD, Side.HOME, first.id()))));
    PlayerId tracked = played.away().squad().get(0).id();
    Link link =
        new Link(
            tracking.id(),
            events.id(),
            Link.Basis.BALL,
            true,
            List.of(new Link.Clock(2, -20, true, 0)),
            List.of(new Link.PlayerLink(tracked, first.id(), Link.Basis.BALL)),
            0,
            0);

    MatchSheet sheet =
        Joins.of(
                List.of(tracking, events),
                List.of(link),
                List.of(),
                IdMapping.NONE,
                FeedChoices.NONE)
            .matches()
            .get(0)
            .sheet();

    assertThat(sheet.details().season()).isEqualTo("2025");
    assertThat(sheet.details().shootOut()).isEqualTo(new Score(2, 4));
    assertThat(sheet.details().untimed())
        .containsExactly(new MatchDetails.Untimed(Incident.Kind.YELLOW_CARD, Side.AWAY, tracked));
    assertThat(sheet.away().formations())
        .containsExactly(new TeamSheet.Declaration(new Moment(2, 100), "3-4-3"));
    assertThat(sheet.away().coach())
        .isEqualTo(Objects.requireNonNullElse(played.away().coach(), "A Coach"));
    Player player = sheet.away().find(tracked).orElseThrow();
    assertThat(player.biography()).isEqualTo(biography);
    assertThat(player.positions())
        .containsExactly(new Player.Placement(new Moment(2, 100), Position.STRIKER));
  }
}
