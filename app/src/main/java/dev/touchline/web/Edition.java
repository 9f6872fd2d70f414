package dev.touchline.web;

import dev.touchline.analysis.Names;
import dev.touchline.analysis.Once;
import dev.touchline.match.MatchId;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.TeamId;
import dev.touchline.report.Pages;
import dev.touchline.report.common.Analyses;
import dev.touchline.report.page.Page;
import dev.touchline.tracking.Tracking;
import dev.touchline.workspace.Workspace;
import java.util.List;
import java.util.UUID;

/** The workspace between two imports, and whatever has been worked out from it. */
final class Edition {
  private static final int PAGES_HELD = 40;

  /** A match's frames take about 15 MB. */
  private static final int TRACKINGS_HELD = 3;

  private final String stamp = UUID.randomUUID().toString();
  private final Workspace workspace;
  private final Once<Pages> pages = new Once<>(this::prepared);

  private final Recent<Address, Page> views = new Recent<>(PAGES_HELD);
  private final Recent<MatchId, Tracking> trackings = new Recent<>(TRACKINGS_HELD);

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

  Analyses analyses() {
    return pages().analyses();
  }

  Names names() {
    return analyses().names();
  }

  Page page(Address address, View view) {
    return views.get(address, () -> view.of(this, address));
  }

  Tracking tracking(MatchSheet match) {
    return trackings.get(match.id(), () -> workspace.tracking(match));
  }

  List<MatchSheet> matchesOf(TeamId team) {
    return workspace.matches().stream().filter(match -> match.involves(team)).toList();
  }

  /** Makes a page of each main kind, which fits the models that all such pages share. */
  void warm() {
    page(Address.LEAGUE, Reports::league);
    List<MatchSheet> matches = workspace.matches();
    if (!matches.isEmpty()) {
      MatchSheet last = matches.get(matches.size() - 1);
      page(Address.of(last.id()), Reports::match);
      page(Address.of(last.home().id()), Reports::team);
      if (analyses().lineups().canPick(last.home().id())) {
        page(
            Address.selection(last.home().id()).with("opponent", last.away().id()),
            SelectionPage::of);
      }
    }
  }

  private Pages prepared() {
    Pages fresh = new Pages(workspace);
    fresh.prepare();
    return fresh;
  }

  /** Makes the page that an address asks for. */
  interface View {
    Page of(Edition edition, Address address);
  }
}
