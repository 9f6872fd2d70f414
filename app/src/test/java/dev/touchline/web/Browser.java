package dev.touchline.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.security.auth.module.UnixSystem;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;
import org.openqa.selenium.remote.RemoteWebDriver;

/** Headless Chromium, as found on the PATH. Nothing is ever downloaded to stand in for it. */
final class Browser implements AutoCloseable {
  static final int WIDTH = 1100;

  private static final int HEIGHT = 1000;
  private static final Duration PATIENCE = Duration.ofSeconds(90);
  private static final int POLL_MILLISECONDS = 50;

  private final ChromeDriverService service;
  private final RemoteWebDriver driver;
  private final Path downloads;

  Browser(Path scratch) throws IOException {
    downloads = Files.createDirectories(scratch.resolve("downloads"));
    service =
        new ChromeDriverService.Builder()
            .usingDriverExecutable(onPath("chromedriver").orElseThrow())
            .withTimeout(PATIENCE)
            .build();
    service.start();
    driver = new RemoteWebDriver(service.getUrl(), options(), false);
    driver.manage().timeouts().implicitlyWait(PATIENCE);
  }

  static boolean isInstalled() {
    return onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
  }

  private static Optional<File> onPath(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }

  private ChromeOptions options() {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium").orElseThrow());
    options.addArguments(
        "--headless",
        "--window-size=" + WIDTH + "," + HEIGHT,
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync");
    if (new UnixSystem().getUid() == 0) {
      options.addArguments("--no-sandbox"); // Chromium will not start as root without it.
    }
    options.setExperimentalOption(
        "prefs", Map.of("download.default_directory", downloads.toString()));
    options.setCapability(ChromeOptions.LOGGING_PREFS, Map.of(LogType.BROWSER, "WARNING"));
    return options;
  }

  RemoteWebDriver driver() {
    return driver;
  }

  /** Waits for it to appear. */
  WebElement find(String selector) {
    return driver.findElement(By.cssSelector(selector));
  }

  List<String> texts(String selector) {
    return driver.findElements(By.cssSelector(selector)).stream().map(WebElement::getText).toList();
  }

  /** Does not wait, so it can tell that there are none. */
  long count(String selector) {
    return (Long)
        driver.executeScript("return document.querySelectorAll(arguments[0]).length", selector);
  }

  /** Clicks the first link, button or menu choice with these words, clear of the top bar. */
  void press(String words) {
    click(
        driver.findElement(
            By.xpath(
                "//*[self::a or self::button or self::option or self::summary][. = '"
                    + words
                    + "']")));
  }

  void click(WebElement element) {
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    element.click();
  }

  /** As a pointer does, so whatever lies on top there takes the click. */
  void clickOver(WebElement element) {
    driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", element);
    new Actions(driver).moveToElement(element, 2, 0).click().perform();
  }

  void resize(int pixels) {
    driver.manage().window().setSize(new Dimension(pixels, HEIGHT));
    assertThat(driver.executeScript("return innerWidth")).isEqualTo((long) pixels);
  }

  void awaitAddress(String part) throws InterruptedException {
    await("an address with " + part, () -> driver.getCurrentUrl().contains(part));
  }

  /** Waits for the one download with this extension, and takes it out of the folder. */
  byte[] downloaded(String extension) throws IOException, InterruptedException {
    Supplier<File[]> files =
        () -> downloads.toFile().listFiles((folder, name) -> name.endsWith(extension));
    await("a " + extension + " file", () -> files.get().length == 1 && files.get()[0].length() > 0);
    Path file = files.get()[0].toPath();
    byte[] bytes = Files.readAllBytes(file);
    Files.delete(file);
    return bytes;
  }

  void await(String what, BooleanSupplier condition) throws InterruptedException {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (!holds(condition)) {
      assertThat(System.nanoTime() - deadline).as("Gave up waiting for " + what).isNegative();
      Thread.sleep(POLL_MILLISECONDS);
    }
  }

  private static boolean holds(BooleanSupplier condition) {
    try {
      return condition.getAsBoolean();
    } catch (StaleElementReferenceException redrawnMeanwhile) {
      return false;
    }
  }

  /** The console's errors and warnings since the last call. */
  List<String> complaints() {
    return driver.manage().logs().get(LogType.BROWSER).getAll().stream()
        .map(LogEntry::getMessage)
        .toList();
  }

  @Override
  public void close() {
    try (service) {
      driver.quit();
    }
  }
}
