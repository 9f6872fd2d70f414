package dev.touchline.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.fieldset;
import static j2html.TagCreator.form;
import static j2html.TagCreator.input;
import static j2html.TagCreator.label;
import static j2html.TagCreator.legend;
import static j2html.TagCreator.li;
import static j2html.TagCreator.option;
import static j2html.TagCreator.p;
import static j2html.TagCreator.select;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.lineup.Brief;
import dev.touchline.lineup.goals.Signing;
import dev.touchline.lineup.squad.Candidate;
import dev.touchline.lineup.squad.TeamState;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import dev.touchline.match.Position;
import dev.touchline.match.TeamId;
import dev.touchline.report.common.SquadLabels;
import dev.touchline.report.common.Words;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The selection board's controls: the match, the shape, and who is out, locked in or added. */
final class SelectionForm {
  private static final List<String> SHAPES =
      List.of(
          "4-4-2", "4-3-3", "4-2-3-1", "4-1-4-1", "4-4-1-1", "4-3-1-2", "3-4-3", "3-5-2", "3-4-2-1",
          "5-3-2", "5-4-1");
  private static final List<Integer> MINUTES = List.of(30, 45, 55, 60, 65, 70, 75, 80, 85);
  private static final int WIDEST_LEAD = 3;

  private final Study study;
  private final Address blank;
  private final SelectionRequest request;
  private final SquadLabels labels;

  SelectionForm(Study study, Address address, SelectionRequest request, SquadLabels labels) {
    this.study = study;
    blank =
        Address.selection(request.team())
            .keeping(List.of("competition", "season", "before"), address);
    this.request = request;
    this.labels = labels;
  }

  /**
   * The controls, with those who are picked marked.
   *
   * @param answer a few lines that stay in view on a phone, where the pitch is far below
   */
  Controls controls(List<PlayerId> picked, List<String> answer) {
    Brief brief = request.brief();
    DomContent menus =
        div(
                opponents(),
                menu("Venue", "venue", request.venue()),
                shapes(),
                menu("Pick by", "objective", brief.objective()),
                minutes(),
                leads())
            .withClass("menus");
    DomContent signing =
        label(
                span("Put in a player of any team"),
                input()
                    .withType("search")
                    .withName("sign")
                    .withPlaceholder("Name, then Enter")
                    .condAttr(!request.unfound().isEmpty(), "aria-invalid", "true"))
            .withClass("signing");
    DomContent reset = p(a("Clear all choices").withHref(blank.toString())).withClass("caption");
    return new Controls(
        Width.FULL,
        form(
                Controls.hidden(blank),
                menus,
                signing,
                reset,
                div(squad(picked)).withId("squad-choices"),
                div(each(answer, line -> p(line))).withId("in-brief").attr("role", "status"))
            .withId("board")
            .attr("autocomplete", "off"));
  }

  private DomContent shapes() {
    String chosen = Objects.toString(request.brief().formation(), "");
    Map<String, String> choices = new LinkedHashMap<>(Map.of("", "One that they use"));
    SHAPES.forEach(shape -> choices.put(shape, shape));
    choices.putIfAbsent(chosen, chosen);
    return Controls.menu("Shape", "shape", choices, chosen);
  }

  private static DomContent menu(String title, String name, Enum<?> chosen) {
    Map<String, String> choices = new LinkedHashMap<>();
    for (Enum<?> choice : chosen.getDeclaringClass().getEnumConstants()) {
      choices.put(Words.slug(choice), Words.of(choice));
    }
    return Controls.menu(title, name, choices, Words.slug(chosen));
  }

  private DomContent opponents() {
    List<TeamId> rivals =
        study.names().teams().stream()
            .filter(other -> study.forecasts().canMeet(request.team(), other))
            .toList();
    Map<String, String> choices = new LinkedHashMap<>(Map.of("", "None"));
    choices.putAll(Controls.choices(rivals, study.names()));
    TeamId chosen = request.brief().opponent();
    return Controls.menu("Opponent", "opponent", choices, chosen == null ? "" : chosen.qualified());
  }

  private DomContent minutes() {
    Map<String, String> choices = new LinkedHashMap<>(Map.of("", "None"));
    Stream.concat(MINUTES.stream(), request.minute().stream())
        .forEach(minute -> choices.put("" + minute, "At " + minute + " minutes"));
    return Controls.menu(
        "Substitutions", "minute", choices, request.minute().map(String::valueOf).orElse(""));
  }

  private DomContent leads() {
    Map<String, String> choices = new LinkedHashMap<>();
    for (int lead = -WIDEST_LEAD; lead <= WIDEST_LEAD; lead++) {
      choices.put(lead == 0 ? "" : "" + lead, SelectionPage.score(lead));
    }
    return Controls.menu(
        "Score then", "lead", choices, request.lead() == 0 ? "" : "" + request.lead());
  }

  /** By line. Those who are taken to be out come last, and play only if they are locked in. */
  private DomContent squad(List<PlayerId> picked) {
    if (!study.lineups().canPick(request.team())) {
      return text("");
    }
    TeamState team = study.lineups().state(request.team());
    Map<PlayerId, String> out = new LinkedHashMap<>();
    team.absentees(TeamState.RECENT_SQUADS)
        .forEach(one -> out.put(one.player().id(), one.reason()));
    Map<String, List<DomContent>> groups = new LinkedHashMap<>();
    BiConsumer<String, DomContent> add =
        (group, row) -> groups.computeIfAbsent(group, key -> new ArrayList<>()).add(row);
    for (Signing signing : request.brief().signings()) {
      DomContent kept =
          input()
              .withType("hidden")
              .withName("add")
              .withValue(signing.candidate().id().qualified());
      add.accept("Added", each(kept, row(signing.candidate(), signing.from().name(), picked)));
    }
    team.candidates(team.players()).stream()
        .filter(player -> !out.containsKey(player.id()))
        .sorted(
            Comparator.comparing(
                    (Candidate player) ->
                        player
                            .versatility()
                            .main()
                            .line()
                            .map(Line::ordinal)
                            .orElse(Line.values().length))
                .thenComparingDouble(player -> -player.minutes()))
        .forEach(
            player ->
                add.accept(
                    lineOf(player), row(player, Words.whole(player.minutes()) + " min", picked)));
    out.forEach(
        (player, why) ->
            add.accept(
                "Taken to be out: picked only if locked",
                row(team.candidate(player), why, picked)));
    return each(
        groups.entrySet(),
        group -> fieldset(legend(group.getKey()), ul(each(group.getValue(), row -> row))));
  }

  private static String lineOf(Candidate player) {
    return player.versatility().main().line().map(Words::of).orElse("No known position");
  }

  private DomContent row(Candidate player, String note, List<PlayerId> picked) {
    PlayerId id = player.id();
    return li(
            div(a(labels.name(id)).withHref(Address.of(id).toString()), span(note)),
            positions(player),
            toggle("Lock", id, request.brief().mustPlay()),
            toggle("Out", id, request.brief().unavailable()))
        .withCondClass(picked.contains(id), "picked");
  }

  /** The usual position, or a further one that the player can fill. */
  private DomContent positions(Candidate player) {
    Position main = player.versatility().main();
    Position told = request.brief().canPlay().get(player.id());
    return select(
            option(main == Position.UNKNOWN ? "?" : main.abbreviation()).withValue(""),
            each(
                Position.SIDED.stream().filter(position -> position != main).toList(),
                position ->
                    option("+" + position.abbreviation())
                        .withValue(position.abbreviation() + "=" + player.id().qualified())
                        .condAttr(position == told, "selected", "")))
        .withName("at")
        .attr("aria-label", "Position: " + labels.name(player.id()));
  }

  private DomContent toggle(String words, PlayerId player, Set<PlayerId> chosen) {
    return label(
        input()
            .withType("checkbox")
            .withName(Words.slug(words))
            .withValue(player.qualified())
            .condAttr(chosen.contains(player), "checked", "")
            .attr("aria-label", words + ": " + labels.name(player)),
        text(words));
  }
}
