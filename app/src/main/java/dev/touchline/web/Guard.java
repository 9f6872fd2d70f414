package dev.touchline.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/**
 * Keeps other sites out. Listening on loopback is not enough: a page elsewhere can make the user's
 * own browser call us, even under that page's name if its owner points the name at this machine.
 */
final class Guard {
  /** Any port, since a tunnel may bring the app to another. */
  private static final Pattern OWN_HOST =
      Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);

  private static final Map<String, String> HEADERS =
      Map.of(
          "Content-Security-Policy",
          "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; font-src data:; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
          "Cross-Origin-Resource-Policy",
          "same-origin",
          "X-Content-Type-Options",
          "nosniff",
          "Referrer-Policy",
          "same-origin",
          "Cache-Control",
          "no-cache");

  private Guard() {}

  static void admit(Context request) {
    HEADERS.forEach(request::header);
    String host = Objects.toString(request.header("Host"), "");
    String origin = request.header("Origin");
    if (!OWN_HOST.matcher(host).matches()
        || (origin != null && !origin.equalsIgnoreCase("http://" + host))) {
      request
          .status(HttpStatus.FORBIDDEN)
          .result("Touchline answers only its own pages, on localhost.");
      request.skipRemainingHandlers();
    }
  }
}
