package dev.touchline.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.touchline.Touchline;
import dev.touchline.match.MatchSheet;
import dev.touchline.match.Player;
import dev.touchline.match.VendorId;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The web app's answers on a season: the median of twenty addresses, after twenty others. */
final class Browsing {
  private static final int REQUESTS = 20;

  private final URI app;
  private final List<MatchSheet> matches;

  private Browsing(URI app, List<MatchSheet> matches) {
    this.app = app;
    this.matches = matches;
  }

  static void measure(Stopwatch touchline, String season) throws IOException {
    Process server = new ProcessBuilder(touchline.command("serve", "--port", 0)).start();
    try {
      Matcher address = Pattern.compile("http\\S+").matcher(server.errorReader(UTF_8).readLine());
      if (!address.find()) {
        throw new IOException("the web app did not start");
      }
      Browsing user =
          new Browsing(
              URI.create(address.group()), Touchline.open(touchline.workspace()).matches());
      Stopwatch.print(
          season + ": web app, a match page", user.median(match -> "/match?id=" + key(match.id())));
      Stopwatch.print(
          season + ": web app, a team page",
          user.median(match -> "/team?id=" + key(match.home().id()) + "&visit=" + match.id()));
      if (user.matches.get(0).hasEvents()) {
        Stopwatch.print(
            season + ": web app, a changed selection", user.median(Browsing::selection));
      }
    } finally {
      server.destroy();
    }
  }

  private static String selection(MatchSheet match) {
    Player injured = match.home().starters().get(1);
    return "/selection?id=%s&opponent=%s&out=%s"
        .formatted(key(match.home().id()), key(match.away().id()), key(injured.id()));
  }

  private static String key(VendorId id) {
    return id.vendor() + ":" + id.id();
  }

  private Timing median(Function<MatchSheet, String> address) throws IOException {
    double[] seconds = new double[2 * REQUESTS];
    for (int request = 0; request < seconds.length; request++) {
      URI page = app.resolve(address.apply(matches.get(matches.size() - 1 - request)));
      long start = System.nanoTime();
      try (InputStream reply = page.toURL().openStream()) {
        reply.readAllBytes();
      }
      seconds[request] = (System.nanoTime() - start) / 1e9;
    }
    Arrays.sort(seconds, REQUESTS, seconds.length);
    return new Timing(seconds[REQUESTS + REQUESTS / 2], 0);
  }
}
