package dev.touchline.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.touchline.match.PlainName;
import dev.touchline.report.common.Words;
import io.javalin.http.Context;
import org.jspecify.annotations.Nullable;

/** The answer to a request. */
final class Reply {
  static final String HTML = "text/html";
  static final String SVG = "image/svg+xml";

  private final String type;
  private final byte[] body;
  private final @Nullable String file;

  private Reply(String type, byte[] body, @Nullable String file) {
    this.type = type;
    this.body = body;
    this.file = file;
  }

  static Reply bytes(String type, byte[] body) {
    return new Reply(type, body, null);
  }

  static Reply text(String type, String body) {
    return bytes(type + "; charset=utf-8", body.getBytes(UTF_8));
  }

  /** As a download. Only plain letters and digits of the name reach the header. */
  Reply savedAs(String name, String extension) {
    return new Reply(
        type, body, Words.slug(PlainName.of(name)).replaceAll("^-", "") + "." + extension);
  }

  void sendTo(Context request) {
    if (file != null) {
      request.header("Content-Disposition", "attachment; filename=\"" + file + "\"");
    }
    request.contentType(type).result(body);
  }
}
