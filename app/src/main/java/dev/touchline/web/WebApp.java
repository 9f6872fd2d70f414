package dev.touchline.web;

import dev.touchline.match.RefusedException;
import dev.touchline.workspace.Workspace;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.util.JavalinException;
import java.net.URI;
import java.util.function.Consumer;

/** A running web app for one workspace, which only this machine can reach. */
public final class WebApp implements AutoCloseable {
  private static final String LOOPBACK = "127.0.0.1";

  private final Javalin server;
  private final Editions editions;

  private WebApp(Javalin server, Editions editions) {
    this.server = server;
    this.editions = editions;
  }

  /**
   * Starts to answer at once, and prepares the analyses meanwhile.
   *
   * @param port 0 for any that is free
   * @param faults told of each failure that is not the request's own doing
   */
  public static WebApp start(Workspace workspace, int port, Consumer<Exception> faults) {
    Editions editions = new Editions(workspace, faults);
    Javalin server = Javalin.create(config -> configure(config, new Routes(editions, faults)));
    try {
      server.start(LOOPBACK, port);
    } catch (JavalinException e) {
      throw new RefusedException(
          "Port " + port + " is taken or not allowed. Choose another with --port.", e);
    }
    editions.startWarming();
    return new WebApp(server, editions);
  }

  private static void configure(JavalinConfig config, Routes routes) {
    config.startup.startupWatcherEnabled = false;
    config.http.compressionStrategy = CompressionStrategy.NONE;
    config.routes.before(Guard::admit);
    routes.addTo(config.routes);
  }

  /** The league page. */
  public URI address() {
    return URI.create("http://" + LOOPBACK + ":" + server.port() + "/");
  }

  /** Waits until the server has stopped. */
  public void join() throws InterruptedException {
    server.jettyServer().server().join();
  }

  @Override
  public void close() {
    server.stop();
    editions.close();
  }
}
