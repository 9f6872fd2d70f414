package dev.touchline.web;

import static j2html.TagCreator.button;
import static j2html.TagCreator.form;
import static java.util.stream.Collectors.joining;

import dev.touchline.analysis.Market;
import dev.touchline.analysis.Shortlist;
import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.history.Scope;
import dev.touchline.lineup.Brief;
import dev.touchline.match.Biography;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import dev.touchline.recruit.Improvement;
import dev.touchline.recruit.Prospect;
import dev.touchline.recruit.ProspectFilter;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Listing;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Part;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.table.Table;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Who would improve a side, and who plays like the one to be replaced. */
final class RecruitPage {
  private static final int LISTED = 20;
  private static final int ALIKE = 10;

  private final Address address;
  private final Study study;
  private final TeamId team;
  private final ProspectFilter filter;
  private final Optional<PlayerId> replaced;

  private RecruitPage(Edition edition, Address address) {
    this.address = address;
    study = edition.teamAsOf(address);
    team = study.team().orElseThrow();
    filter =
        new ProspectFilter(
            address.number("minutes").orElse(null),
            address.count("youngest").orElse(null),
            address.count("oldest").orElse(null),
            address.choice("foot", Biography.Foot.class).orElse(null),
            address.find("position").map(Position::parse).orElse(null));
    replaced = address.find("replace").map(name -> study.names().player(name, team));
  }

  static Page of(Edition edition, Address address) {
    RecruitPage page = new RecruitPage(edition, address);
    Study everybody = edition.study(Scope.ALL.withBefore(page.study.scope().before()));
    Shortlist shortlist = Shortlist.of(page.study, everybody, page.filter, page.replaced);
    List<Section> sections =
        new ArrayList<>(List.of(Section.opening(page.controls()), page.improvements(shortlist)));
    page.replaced.ifPresent(player -> sections.add(page.alike(everybody, player)));
    return new Page(
        "Recruitment",
        page.study.names().of(page.team),
        "Players of other clubs, against the best eleven as it is.",
        Sources.of(page.study, page.study.matches()),
        List.of(),
        sections);
  }

  private Section improvements(Shortlist shortlist) {
    List<Improvement> best = shortlist.improvements().stream().limit(LISTED).toList();
    Table table =
        described(best, Improvement::player)
            .column("Plays", one -> Words.position(one.position()))
            .column(
                "In place of",
                one ->
                    one.side().out().stream()
                        .map(out -> SquadLabels.readable(out.name()))
                        .collect(joining(", ")))
            .number("Chemistry", 2, Improvement::chemistry)
            .column("Goals a match", one -> Words.signed(one.side().goals(), 2))
            .build();
    List<Part> parts =
        new ArrayList<>(
            List.of(
                new Listing(
                        "improvements",
                        "Best signings",
                        "Goal difference added, with its 95% interval. One that spans zero cannot be told from no change. Chemistry is the goals per 90 predicted from passes with the other ten.",
                        Width.FULL,
                        table)
                    .linking("Player", best.stream().map(one -> one.player().id()).toList())));
    if (!shortlist.cautions().isEmpty()) {
      parts.add(new Notice(shortlist.cautions()));
    }
    best.stream()
        .findFirst()
        .ifPresent(
            first ->
                parts.add(
                    Controls.row(
                        Controls.linkButton(
                            "Try " + SquadLabels.readable(first.player().name()) + " on the board",
                            Address.selection(team)
                                .keeping(List.of("season", "before"), address)
                                .with("add", first.player().id())))));
    return Section.of(
        "Who would improve the side",
        best.isEmpty() ? "Nobody who passes these filters would get into it." : "",
        parts);
  }

  private Section alike(Study everybody, PlayerId player) {
    List<Market.Alike> alike =
        everybody.recruitment().market(everybody.matches()).similar(List.of(player), filter, ALIKE);
    Table table =
        described(alike, Market.Alike::other)
            .number("Similarity", 2, Market.Alike::similarity)
            .build();
    return Section.of(
        "Who plays like " + SquadLabels.readable(study.names().of(player)),
        "",
        List.of(
            new Listing(
                    "alike",
                    "Similar players",
                    "By what they do and where, not how well. 1 is the same style.",
                    Width.FULL,
                    table)
                .linking("Player", alike.stream().map(one -> one.other().id()).toList())));
  }

  private static <R> Table.Builder<R> described(List<R> rows, Function<R, Prospect> player) {
    return Table.of(rows)
        .column("Player", row -> SquadLabels.readable(player.apply(row).name()))
        .column("Club", row -> player.apply(row).team().name())
        .column("Age", row -> player.apply(row).age())
        .number("Minutes", 0, row -> player.apply(row).minutes());
  }

  private Controls controls() {
    Map<String, String> squad = new LinkedHashMap<>(Map.of("", "Nobody"));
    study.lineups().selector(Brief.of(team)).available().stream()
        .sorted(Comparator.comparing(study.names()::of))
        .forEach(
            player ->
                squad.put(player.qualified(), SquadLabels.readable(study.names().of(player))));
    Map<String, String> positions = new LinkedHashMap<>(Map.of("", "Any"));
    Position.SIDED.forEach(position -> positions.put(position.label(), Words.position(position)));
    Map<String, String> feet = new LinkedHashMap<>(Map.of("", "Either"));
    feet.put("left", "Left");
    feet.put("right", "Right");
    return Controls.row(
        form(
                Controls.hidden(Address.LEAGUE.keeping(List.of("id", "season", "before"), address)),
                Controls.menu(
                    "Replace", "replace", squad, replaced.map(PlayerId::qualified).orElse("")),
                Controls.menu(
                    "Position", "position", positions, address.find("position").orElse("")),
                Controls.menu("Foot", "foot", feet, address.find("foot").orElse("")),
                Controls.field(address, "Youngest", "youngest", "number"),
                Controls.field(address, "Oldest", "oldest", "number"),
                Controls.field(address, "Fewest minutes", "minutes", "number"),
                button("Search").withClass("primary"))
            .withAction("/recruit"));
  }
}
