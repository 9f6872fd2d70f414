package dev.touchline.web;

import static j2html.TagCreator.a;
import static j2html.TagCreator.b;
import static j2html.TagCreator.div;
import static j2html.TagCreator.each;
import static j2html.TagCreator.li;
import static j2html.TagCreator.p;
import static j2html.TagCreator.ul;

import dev.touchline.analysis.Study;
import dev.touchline.drawing.Width;
import dev.touchline.history.Season;
import dev.touchline.match.RefusedException;
import dev.touchline.report.common.Words;
import dev.touchline.report.page.Page;
import dev.touchline.report.page.Section;
import dev.touchline.report.page.Sources;
import dev.touchline.results.Result;
import dev.touchline.results.Results;
import dev.touchline.table.Table;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;

/** Every result of the matches in scope, as the commands give them, to download. */
final class DataPage {
  private DataPage() {}

  static Page of(Edition edition, Address address) {
    Study study = studyOf(edition, address);
    List<DomContent> rows = new ArrayList<>();
    Results.byView()
        .forEach(
            (view, result) -> {
              if (result.needs().areMetBy(study)) {
                rows.add(
                    li(
                        div(b(view), p(result.description()).withClass("evidence")),
                        link("CSV", address, view + ".csv"),
                        link("Parquet", address, view + ".parquet")));
              }
            });
    String seasons = Words.list(study.seasons().stream().map(Season::title).toList());
    Page page =
        new Page(
            "Data",
            study.team().map(study.names()::of).orElse(seasons),
            Words.dotted(
                Words.count(study.matches().size(), "match"),
                Words.dates(study.matches()),
                Words.limits(study.scope())),
            Sources.of(study, study.matches()),
            List.of(),
            List.of(
                Section.opening(
                    new Controls(Width.FULL, ul(each(rows.stream())).withClass("results")))));
    return study.seasons().isEmpty()
        ? page
        : Reports.scopeForm(edition, study, address).above(page);
  }

  /** Takes a result's name in SQL with .csv or .parquet. */
  static Reply download(Edition edition, Address address, String file) {
    int dot = file.lastIndexOf('.');
    Result<?> result = Results.byView().get(file.substring(0, Math.max(0, dot)));
    String extension = file.substring(dot + 1);
    if (result == null || !List.of("csv", "parquet").contains(extension)) {
      throw new RefusedException("There is no result '" + file + "' to download.");
    }
    Table table = result.table(studyOf(edition, address));
    return (extension.equals("csv") ? Downloads.csv(table) : Downloads.parquet(table))
        .savedAs(result.name(), extension);
  }

  private static Study studyOf(Edition edition, Address address) {
    return edition.study(ScopeForm.scopeOf(address).withTeam(address.find("id").orElse(null)));
  }

  private static DomContent link(String words, Address address, String file) {
    return a(words).withHref(address.with("download", file).toString());
  }
}
