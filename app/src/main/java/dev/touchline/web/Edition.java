package dev.touchline.web;

import dev.touchline.analysis.Names;
import dev.touchline.analysis.Once;
import dev.touchline.analysis.Studies;
import dev.touchline.analysis.Study;
import dev.touchline.history.Scope;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.Pages;
import dev.touchline.report.page.Page;
import dev.touchline.workspace.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The workspace between two imports, and whatever has been worked out from it. */
final class Edition {
  private static final int PAGES_HELD = 64;

  private final String stamp = UUID.randomUUID().toString();
  private final Workspace workspace;
  private final Once<Pages> pages = new Once<>(this::prepared);

  private final Recent<Address, Page> views = new Recent<>(PAGES_HELD);

  Edition(Workspace workspace) {
    this.workspace = workspace;
  }

  /** Differs from every other edition's, so that an open page can tell that it is out of date. */
  String stamp() {
    return stamp;
  }

  Workspace workspace() {
    return workspace;
  }

  Pages pages() {
    return pages.get();
  }

  Study study() {
    return pages().study();
  }

  Names names() {
    return study().names();
  }

  Page page(Address address, View view) {
    return views.get(address, () -> view.of(this, address));
  }

  /** A replay asks many times a second, so the app's own form of id skips the search by name. */
  MatchSheet match(Address address) {
    String wanted = address.subject();
    return workspace.matches().stream()
        .filter(match -> match.id().qualified().equals(wanted))
        .findFirst()
        .orElseGet(() -> names().match(wanted));
  }

  List<MatchSheet> matchesOf(TeamId team) {
    return workspace.matches().stream().filter(match -> match.involves(team)).toList();
  }

  /** The pages whose making fits the models that later pages share, the most wanted first. */
  List<Runnable> warmUp() {
    List<Runnable> steps = new ArrayList<>();
    steps.add(() -> page(Address.LEAGUE, Reports::league));
    List<MatchSheet> matches = workspace.matches();
    if (!matches.isEmpty()) {
      MatchSheet last = matches.get(matches.size() - 1);
      steps.add(() -> page(Address.of(last.id()), Reports::match));
      steps.add(
          () ->
              page(
                  Address.selection(last.home().id()).with("opponent", last.away().id()),
                  SelectionPage::of));
    }
    names().teams().forEach(team -> steps.add(() -> page(Address.of(team), Reports::team)));
    return steps;
  }

  private Pages prepared() {
    Pages fresh = new Pages(new Studies(workspace).of(Scope.ALL));
    fresh.prepare(workspace.progress());
    return fresh;
  }

  /** Makes the page that an address asks for. */
  interface View {
    Page of(Edition edition, Address address);
  }
}
