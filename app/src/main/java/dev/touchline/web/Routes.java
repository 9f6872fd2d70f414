package dev.touchline.web;

import dev.touchline.clip.Clip;
import dev.touchline.clip.Video;
import dev.touchline.drawing.Markup;
import dev.touchline.export.SportscodeTimeline;
import dev.touchline.history.Season;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.RefusedException;
import dev.touchline.report.page.Notice;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** What each path answers. */
final class Routes {
  private static final Map<String, Edition.View> VIEWS =
      Map.of(
          "/",
          Reports::league,
          "/team",
          Reports::team,
          "/opponent",
          Reports::opponent,
          "/match",
          Reports::match,
          "/player",
          Reports::player,
          "/replay",
          ReplayPage::of,
          "/selection",
          SelectionPage::of,
          "/recruit",
          RecruitPage::of,
          "/search",
          SearchPage::of,
          "/data",
          DataPage::of);

  /** The pages that have a scope's controls. */
  private static final Set<String> SCOPED = Set.of("/", "/team", "/opponent", "/player", "/data");

  private final Editions editions;
  private final Consumer<Exception> faults;

  Routes(Editions editions, Consumer<Exception> faults) {
    this.editions = editions;
    this.faults = faults;
  }

  void addTo(RoutesConfig routes) {
    VIEWS.forEach((path, view) -> routes.get(path, request -> view(request, view).sendTo(request)));
    Assets.all().forEach((path, asset) -> routes.get(path, asset::sendTo));
    routes.get("/frame", request -> frame(addressOf(request)).sendTo(request));
    routes.get("/clips", request -> clips(request).sendTo(request));
    routes.get("/edition", request -> request.result(editions.current().stamp()));
    routes.get(
        "/*",
        request -> explain(request, HttpStatus.NOT_FOUND, "There is no page at this address."));
    routes.exception(
        RefusedException.class,
        (refusal, request) ->
            explain(request, HttpStatus.BAD_REQUEST, String.valueOf(refusal.getMessage())));
    routes.exception(Exception.class, this::fail);
  }

  /** A page, or one of its parts as a file. */
  private Reply view(Context request, Edition.View view) {
    Address asked = addressOf(request);
    Address address = asked.without("download");
    Edition edition = editions.current();
    Optional<String> download = asked.find("download");
    if (download.isPresent() && address.path().equals("/data")) {
      return DataPage.download(edition, address, download.get());
    }
    Page page = Sorting.of(edition.page(address.without("sort"), view), address);
    return download
        .map(file -> Downloads.of(page, file))
        .orElseGet(() -> Shell.around(page, address, edition));
  }

  private Reply frame(Address address) {
    Replay replay = Replay.of(editions.current(), address);
    return Reply.text(Reply.SVG, Markup.write(replay.drawing().inline(Replay.TITLE)));
  }

  /** A mistake in the times brings back the match's page, with the form as it was typed. */
  private Reply clips(Context request) {
    Address address = addressOf(request);
    Edition edition = editions.current();
    MatchSheet match = edition.match(address);
    ClipsForm form = ClipsForm.of(match, address, edition);
    if (form.mistake().isPresent()) {
      request.status(HttpStatus.BAD_REQUEST);
      Address page = new Address("/match", address.query());
      return Shell.around(Reports.match(edition, page), page, edition);
    }
    List<Clip> clips = edition.whole(Season.of(match)).clips().clips(match);
    byte[] xml = new SportscodeTimeline(clips, form.video(), Video.Padding.DEFAULT).toXml();
    return Reply.bytes("application/xml", xml).savedAs(match.title() + " clips", "xml");
  }

  private void fail(Exception fault, Context request) {
    faults.accept(fault);
    explain(
        request,
        HttpStatus.INTERNAL_SERVER_ERROR,
        "Touchline could not make this page. Its terminal says why.");
  }

  /** Where the limits of a scope may be at fault, their form comes back as it was typed. */
  private static void explain(Context request, HttpStatus status, String reason) {
    Section notice = Section.opening(new Notice(reason.lines().toList()));
    Page page =
        new Page(
            "Sorry",
            "That cannot be shown",
            "",
            new Sources("", false),
            List.of(),
            List.of(notice));
    Address address = new Address(request.path(), request.queryParamMap());
    boolean mayBeScope =
        SCOPED.contains(address.path())
            && ScopeForm.LIMITS.stream().anyMatch(limit -> address.find(limit).isPresent());
    Shell.bare(mayBeScope ? ScopeForm.of(address, List.of(), "").above(page) : page)
        .sendTo(request.status(status));
  }

  private static Address addressOf(Context request) {
    return new Address(request.endpoint().path, request.queryParamMap());
  }
}
