package dev.touchline.web;

import static dev.touchline.web.SmallLeague.AWKWARD;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.touchline.cli.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

/** An analyst's jobs, done in a real browser. Anything on its console fails the test. */
@EnabledIf(
    value = "dev.touchline.web.Browser#isInstalled",
    disabledReason = "chromium and chromedriver are not on the PATH")
class BrowserTest {
  private static final List<Exception> FAULTS = new CopyOnWriteArrayList<>();
  private static final String ELEVEN = "#eleven-list tbody a";

  @TempDir static Path folder;
  private static Path workspace;
  private static WebApp app;
  private static Browser browser;

  @BeforeAll
  static void start() throws IOException {
    workspace = folder.resolve("workspace");
    SmallLeague.store(workspace, 1, 2, 3);
    app = SmallLeague.serve(workspace, FAULTS);
    browser = new Browser(folder);
  }

  @AfterAll
  static void stop() {
    browser.close();
    app.close();
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat(browser.complaints()).isEmpty();
    assertThat(FAULTS).isEmpty();
  }

  @Test
  void preparesForAnOpponent() throws Exception {
    open("/");
    browser.find("body").sendKeys("/");
    browser.driver().switchTo().activeElement().sendKeys("lodz", Keys.ENTER);
    browser.awaitAddress("/search");
    browser.press(AWKWARD);
    browser.press("Opposition report");
    browser.awaitAddress("/opponent");
    browser.find("[name=last]").sendKeys(Keys.chord(Keys.CONTROL, "a"), "2", Keys.ENTER);
    browser.awaitAddress("last=2");

    assertThat(browser.find("h1").getText()).isEqualTo(AWKWARD);
    assertThat(browser.find(".subtitle").getText()).contains("Last 2 matches");
    assertThat(browser.find("main").getText()).contains("4-4-2");
    browser.find("[name=last]").sendKeys(Keys.chord(Keys.CONTROL, "a"), "1");
    browser.press("Download PDF");
    try (PDDocument pdf = Loader.loadPDF(browser.downloaded(".pdf"))) {
      assertThat(new PDFTextStripper().getText(pdf)).contains("Last 1 match ·");
    }
    browser.press("SVG");
    assertThat(new String(browser.downloaded(".svg"), UTF_8)).startsWith("<svg");
  }

  @Test
  void reviewsAMatch() throws Exception {
    open("/match?id=1");
    browser.press("Video clips");
    browser.find("[name=kick-offs]").sendKeys("1:40", Keys.TAB, "30:00", Keys.ENTER);
    assertThat(new String(browser.downloaded(".xml"), UTF_8)).contains("<start>100.00</start>");

    browser.click(browser.find("[data-observation='1-home-out-1']"));
    browser.awaitAddress("window=1-home-out-1");
    assertThat(browser.find(".subtitle").getText()).startsWith(AWKWARD + " without the ball");
    assertThat(browser.count("#window ellipse")).isEqualTo(10);

    String first = frame();
    browser.press("Play");
    browser.await("the players to move", () -> !frame().equals(first));
    browser.press("Pause");
    browser.find("[name=scrub]").sendKeys(Keys.HOME);
    browser.await("the first frame", () -> frame().equals(first));

    assertThat(browser.count("#frame [fill-rule]")).isZero();
    browser.find("[name=scrub]").sendKeys(Keys.PAGE_UP, Keys.PAGE_UP);
    browser.find("[name=control]").click();
    browser.find("#frame [fill-rule]");
    String shaded = frame();
    String clock = browser.find("output").getText();
    browser.driver().navigate().refresh();
    assertThat(frame()).isEqualTo(shaded).isNotEqualTo(first);
    assertThat(browser.find("output").getText()).isEqualTo(clock);
  }

  @Test
  void aTimelineAnswersTheKeyboard() throws Exception {
    open("/match?id=1");
    WebElement first = browser.find("#timeline-away a[tabindex='0']");
    first.sendKeys(Keys.ARROW_RIGHT);
    WebElement second = browser.driver().switchTo().activeElement();
    String replay = second.getDomAttribute("href");
    assertThat(replay).contains("1-away").isNotEqualTo(first.getDomAttribute("href"));
    second.sendKeys(Keys.ENTER);
    browser.awaitAddress(replay);
  }

  @Test
  void picksASideWithTwoPlayersInjured() throws Exception {
    open("/team?id=1");
    browser.press("Selection board");
    List<String> best = browser.texts(ELEVEN);
    List<String> injured = List.of(best.get(2), best.get(6));
    for (String player : injured) {
      browser.click(browser.find("[aria-label='Out: " + player + "']"));
    }
    browser.press("Eastmere");
    browser.find("#board[aria-busy=false]");

    List<String> side = browser.texts(ELEVEN);
    assertThat(side).hasSize(11).doesNotContainAnyElementsOf(injured);
    assertThat(side).containsExactlyElementsOf(pickedByTheCommandLine(injured));
    assertThat(browser.texts("#board .picked a")).containsExactlyInAnyOrderElementsOf(side);
    assertThat(browser.texts(".facts .figure").subList(0, 3))
        .allMatch(chance -> chance.endsWith("%"));
    assertThat(browser.count("#alternatives tbody tr")).isPositive();
    assertThat(browser.count("#links tbody tr")).isPositive();

    browser.driver().navigate().refresh();
    assertThat(browser.texts(ELEVEN)).isEqualTo(side);
    browser.click(browser.find("[aria-label='Lock: " + injured.get(0) + "']"));
    browser.find("#board[aria-busy=false]");
    assertThat(browser.texts(ELEVEN)).contains(injured.get(0)).doesNotContain(injured.get(1));
    browser.click(browser.find("#eleven-list .download"));
    assertThat(new String(browser.downloaded(".csv"), UTF_8)).contains(injured.get(0) + ",");
  }

  @Test
  void onAPhoneTheBoardAnswersBesideItsControls() throws Exception {
    browser.resize(390);
    try {
      open("/selection?id=1&opponent=2&venue=neutral&minute=60&lead=-1");
      browser.find("[name=sign]").sendKeys("Southwick 9", Keys.ENTER);
      browser.find("#board [name=add]");
      browser.click(browser.find("[aria-label='Position: Southwick 9'] [value^='LW=']"));
      browser.find("#board[aria-busy=false]");

      assertThat(browser.texts(ELEVEN)).hasSize(11).contains("Southwick 9");
      assertThat(browser.find("#in-brief").getText()).contains("Southwick 9", "Win");
      assertThat(
              browser
                  .driver()
                  .executeScript(
                      "return document.getElementById('in-brief').getBoundingClientRect().bottom <= innerHeight + 1"))
          .isEqualTo(true);
      assertThat(browser.count("#opponents .scroll > svg")).isOne();
      assertThat(browser.count("#substitutions tbody tr")).isPositive();
      assertThat(browser.find("main").getText())
          .contains("Against", "Eastmere, neutral", "Southwick 9 at left winger");
      assertThat(browser.driver().getCurrentUrl())
          .contains("add=", "at=LW")
          .doesNotContain("sign=");
    } finally {
      browser.resize(Browser.WIDTH);
    }
  }

  @Test
  void aSortedTableStaysSoInABookmarkAndInItsDownload() throws Exception {
    open("/team?id=1");
    browser.click(browser.find("#squad-list th:last-child button"));
    browser.click(browser.find("#squad-list th:last-child button"));
    browser.click(browser.find("#match-list th:first-child button"));
    browser.await(
        "the earliest match", () -> browser.find("#match-list td").getText().equals("30 Aug 2025"));
    browser.driver().navigate().refresh();

    assertThat(browser.texts("#squad-list td:last-child")).map(Integer::valueOf).isSorted();
    assertThat(browser.texts("#match-list td:first-child"))
        .startsWith("30 Aug 2025", "13 Sep 2025", "27 Sep 2025");
    browser.click(browser.find("#squad-list .download"));
    assertThat(new String(browser.downloaded(".csv"), UTF_8).lines().skip(1))
        .map(line -> line.split(",", -1)[0])
        .containsExactlyElementsOf(browser.texts("#squad-list td:first-child"));
  }

  @ParameterizedTest
  @ValueSource(ints = {390, 820})
  void noPageOrTableIsWiderThanAPhoneOrATablet(int pixels) {
    String cutOff =
        """
        return [document.documentElement, ...document.querySelectorAll(".scroll:has(table), td")]
          .filter(box => box.scrollWidth > box.clientWidth + 1)
          .map(box => box.closest("[id]")?.id ?? "the page")""";
    browser.resize(pixels);
    try {
      for (String address : WebAppTest.EVERY_KIND) {
        open(address);
        assertThat((List<?>) browser.driver().executeScript(cutOff)).as(address).isEmpty();
      }
    } finally {
      browser.resize(Browser.WIDTH);
    }
  }

  @Test
  void aChangeOnATimelineOpensJustBeforeItAndJumpsKeepTheSettings() throws Exception {
    open("/match?id=1");
    WebElement change = browser.find("#timeline-home path[stroke-width='2'][data-start]");
    double moment = Double.parseDouble(change.getDomAttribute("data-start"));
    browser.clickOver(change);
    browser.awaitAddress("moment=");
    assertThat(Double.valueOf(browser.find("#player").getDomAttribute("data-seconds")))
        .isBetween(moment - 60, moment - 19);

    browser.find("[name=control]").click();
    browser.press("4×");
    browser.press("Period 1");
    browser.awaitAddress("period=1");
    assertThat(browser.find("[name=control]").isSelected()).isTrue();
    assertThat(browser.find("[name=speed]").getDomProperty("value")).isEqualTo("4");
    browser.press("Play");
    browser.await(
        "the address to follow", () -> browser.driver().getCurrentUrl().matches(".*&t=[1-9].*"));
  }

  @Test
  void clipsOfOneHalfDownloadAndAMistakeIsShownInTheForm() throws Exception {
    open("/clips?id=1&kick-offs=&kick-offs=soon");
    assertThat(browser.complaints()).singleElement().asString().contains("400");
    assertThat(browser.find("form .mistake").getText()).contains("'soon' is not a time");

    browser.find("[value=soon]").sendKeys(Keys.chord(Keys.CONTROL, "a"), "0:30", Keys.ENTER);
    assertThat(new String(browser.downloaded(".xml"), UTF_8)).contains("<start>30.00</start>");
  }

  @Test
  void theNoticeOfAStopGoesWhenTheAppAnswersAgain() throws Exception {
    open("/search?q=eastmere");
    browser
        .driver()
        .executeScript(
            "const real = fetch; fetch = () => { fetch = real; return Promise.reject(); }");
    browser.click(browser.find("#teams th button"));
    browser.await("the notice", () -> browser.find("#status").getText().contains("has stopped"));
    browser.await("the notice to go", () -> browser.find("#status").getText().isEmpty());
  }

  @Test
  void anOpenPageNoticesAnImport() throws Exception {
    open("/search?q=southwick+v");
    assertThat(browser.count("#matches tbody tr")).isEqualTo(1);
    SmallLeague.store(workspace, 4);
    browser.press("Reload");
    browser.await("the new match", () -> browser.count("#matches tbody tr") == 2);
  }

  /** Also shows that the console, whose silence every other test relies on, is being heard. */
  @Test
  void anInlineScriptIsBlockedAndReported() {
    open("/search?q=eastmere");
    browser
        .driver()
        .executeScript(
            "document.body.setAttribute('onclick', 'document.title = 1'); document.body.click()");
    assertThat(browser.driver().getTitle()).startsWith("eastmere");
    assertThat(browser.complaints()).singleElement().asString().contains("Content Security Policy");
  }

  private static List<String> pickedByTheCommandLine(List<String> out) {
    return Run.rows(
            workspace, "lineup", "pick", "--team", "1", "--unavailable", String.join(",", out))
        .stream()
        .map(row -> row.get("name"))
        .toList();
  }

  private static String frame() {
    return browser.find("#frame .scroll").getDomProperty("innerHTML");
  }

  private static void open(String address) {
    browser.driver().get(app.address().resolve(address).toString());
  }
}
