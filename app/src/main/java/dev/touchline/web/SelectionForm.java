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
import static j2html.TagCreator.p;
import static j2html.TagCreator.span;
import static j2html.TagCreator.text;
import static j2html.TagCreator.ul;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.history.Career;
import dev.touchline.match.Line;
import dev.touchline.match.PlayerId;
import dev.touchline.match.TeamId;
import dev.touchline.match.VendorId;
import dev.touchline.report.common.Words;
import j2html.tags.DomContent;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** The selection board's controls: the shape, the opponent, and who is out or locked in. */
final class SelectionForm {
  private static final List<String> SHAPES =
      List.of(
          "4-4-2", "4-3-3", "4-2-3-1", "4-1-4-1", "4-4-1-1", "4-3-1-2", "3-4-3", "3-5-2", "3-4-2-1",
          "5-3-2", "5-4-1");

  private final Study study;
  private final Address blank;
  private final SelectionRequest request;
  private final List<PlayerId> picked;

  SelectionForm(Study study, Address address, SelectionRequest request, List<PlayerId> picked) {
    this.study = study;
    blank =
        Address.selection(request.team())
            .keeping(List.of("competition", "season", "before"), address);
    this.request = request;
    this.picked = picked;
  }

  Controls controls() {
    DomContent menus = div(shapes(), objectives(), opponents(), venues()).withClass("menus");
    DomContent reset = p(a("Clear all choices").withHref(blank.toString())).withClass("caption");
    return new Controls(
        Width.FULL,
        form(Controls.hidden(blank), menus, reset, squad())
            .withId("board")
            .attr("autocomplete", "off"));
  }

  private DomContent shapes() {
    String chosen = Objects.toString(request.brief().formation(), "");
    Map<String, String> choices = new LinkedHashMap<>(Map.of("", "Any"));
    SHAPES.forEach(shape -> choices.put(shape, shape));
    choices.putIfAbsent(chosen, chosen);
    return Controls.menu("Shape", "shape", choices, chosen);
  }

  private DomContent objectives() {
    return menu("Pick by", "objective", request.brief().objective());
  }

  private DomContent venues() {
    return menu("Venue", "venue", request.venue());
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
    return Controls.menu(
        "Opponent", "opponent", choices, request.opponent().map(VendorId::qualified).orElse(""));
  }

  /** By line. Those who are not in recent squads come last, and play only if they are locked in. */
  private DomContent squad() {
    List<PlayerId> available = study.lineups().available(request.team());
    Map<String, List<Career>> groups =
        Career.ofSquad(request.team(), study.matchesOf(request.team())).stream()
            .sorted(
                Comparator.comparing((Career player) -> !available.contains(player.id()))
                    .thenComparing(
                        player ->
                            player
                                .position()
                                .line()
                                .map(Line::ordinal)
                                .orElse(Line.values().length)))
            .collect(
                Collectors.groupingBy(
                    player ->
                        available.contains(player.id())
                            ? lineOf(player)
                            : "Not in recent squads: picked only if locked",
                    LinkedHashMap::new,
                    Collectors.toList()));
    return each(
        groups.entrySet(),
        group -> fieldset(legend(group.getKey()), ul(each(group.getValue(), this::row))));
  }

  private static String lineOf(Career player) {
    return player.position().line().map(Words::of).orElse("No listed position");
  }

  private DomContent row(Career player) {
    return li(
            a(player.name()).withHref(Address.of(player.id()).toString()),
            span(Words.whole(player.minutes()) + " min"),
            toggle("Lock", player, request.brief().mustPlay()),
            toggle("Out", player, request.brief().unavailable()))
        .withCondClass(picked.contains(player.id()), "picked");
  }

  private static DomContent toggle(String words, Career player, Set<PlayerId> chosen) {
    return label(
        input()
            .withType("checkbox")
            .withName(Words.slug(words))
            .withValue(player.id().qualified())
            .condAttr(chosen.contains(player.id()), "checked", "")
            .attr("aria-label", words + ": " + player.name()),
        text(words));
  }
}
