package dev.touchline.web;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.touchline.analysis.Once;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.history.Career;
import dev.touchline.history.Scope;
import dev.touchline.history.Season;
import dev.touchline.history.Standing;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.report.Pages;
import dev.touchline.report.page.Page;
import dev.touchline.workspace.Workspace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** The workspace between two imports, and whatever has been worked out from it. */
final class Edition {
  private static final int PAGES_HELD = 128;
  private static final int SEASONS_HELD = 12;

  private final String stamp = UUID.randomUUID().toString();
  private final Workspace workspace;
  private final Studies studies;
  private final Supplier<Seasons> seasons;
  private final Supplier<Map<String, Career>> careers;
  private final Cache<Address, Page> views = Caffeine.newBuilder().maximumSize(PAGES_HELD).build();
  private final Cache<MatchId, Page> matchReports =
      Caffeine.newBuilder().maximumSize(PAGES_HELD).build();
  private final Cache<Season, Study> prepared =
      Caffeine.newBuilder().maximumSize(SEASONS_HELD).build();

  /** Makes the page that an address asks for. */
  interface View {
    Page of(Edition edition, Address address);
  }

  Edition(Workspace workspace) {
    this.workspace = workspace;
    workspace.holdPlay();
    studies = new Studies(workspace);
    seasons = new Once<>(() -> new Seasons(workspace.matches()));
    careers =
        new Once<>(
            () ->
                Career.ofAll(workspace.matches()).stream()
                    .collect(
                        Collectors.toMap(
                            career -> career.id().qualified(),
                            career -> career,
                            (first, same) -> first,
                            LinkedHashMap::new)));
  }

  /** Differs from every other edition's, so that an open page can tell that it is out of date. */
  String stamp() {
    return stamp;
  }

  Workspace workspace() {
    return workspace;
  }

  Seasons seasons() {
    return seasons.get();
  }

  /** Of every competition. It is for looking up names: a page asks a narrower study. */
  Study everything() {
    return studies.of(Scope.ALL);
  }

  /**
   * The matches that an address means, and those of the team whose id or name is given, if one is.
   */
  Study study(Scope scope) {
    Optional<Season> titled = Optional.ofNullable(scope.season()).flatMap(seasons()::titled);
    Study study =
        titled.map(season -> studies.of(season, scope)).orElseGet(() -> studies.of(scope));
    if (study.seasons().size() == 1) {
      whole(study.seasons().get(0));
    }
    return study;
  }

  /** The team that a page is about, in the address's scope. */
  Study team(Address address) {
    return study(ScopeForm.scopeOf(address).withTeam(address.subject()));
  }

  /**
   * The same with only a season and a day, for pages that look ahead and have a venue of their own.
   */
  Study teamAsOf(Address address) {
    return team(address.without("from").without("last").without("venue"));
  }

  /** A whole season, with its matches' results worked out in a few parallel passes. */
  Study whole(Season season) {
    return prepared.get(
        season,
        key -> {
          Study study = studies.of(season, Scope.ALL);
          new Pages(study).prepare(workspace.progress());
          return study;
        });
  }

  /** Everybody's over the whole workspace, those with the most minutes first. */
  Collection<Career> careers() {
    return careers.get().values();
  }

  Career career(String idOrName) {
    Career exact = careers.get().get(idOrName);
    return exact != null
        ? exact
        : requireNonNull(careers.get().get(everything().names().player(idOrName).qualified()));
  }

  Page page(Address address, View view) {
    return views.get(address, key -> view.of(this, address));
  }

  Page report(MatchSheet match) {
    return matchReports.get(match.id(), key -> new Pages(whole(Season.of(match))).match(match));
  }

  /** A replay asks many times a second, so the app's own form of id skips the search by name. */
  MatchSheet match(Address address) {
    String wanted = address.subject();
    return workspace.matches().stream()
        .filter(match -> match.id().qualified().equals(wanted))
        .findFirst()
        .orElseGet(() -> everything().names().match(wanted));
  }

  /**
   * Pages of the latest season, whose making fits the models that others share, the most wanted
   * first.
   */
  List<Runnable> warmUp() {
    List<MatchSheet> matches = workspace.matches();
    if (matches.isEmpty()) {
      return List.of();
    }
    MatchSheet last = matches.get(matches.size() - 1);
    Season season = Season.of(last);
    UnaryOperator<Address> scoped = address -> seasons().in(season, address);
    List<Runnable> steps = new ArrayList<>();
    steps.add(() -> page(scoped.apply(Address.LEAGUE), Reports::league));
    steps.add(() -> report(last));
    steps.add(
        () ->
            page(
                scoped
                    .apply(Address.selection(last.home().id()))
                    .with("opponent", last.away().id()),
                SelectionPage::of));
    Standing.teamsIn(seasons().matchesOf(season))
        .forEach(team -> steps.add(() -> page(scoped.apply(Address.of(team)), Reports::team)));
    return steps;
  }
}
