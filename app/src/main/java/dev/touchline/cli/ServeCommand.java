package dev.touchline.cli;

import dev.touchline.web.WebApp;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "serve",
    description = "Open the workspace as a web app on this machine: pages, replays and selection.",
    footer = {"", "Example:", "  touchline serve --port 8080"})
final class ServeCommand extends Subcommand {
  private static final int HIGHEST_PORT = 65535;

  @Option(names = "--port", paramLabel = "N", description = "Default: 7411. With 0, any free port.")
  private int port = 7411;

  @Override
  public Integer call() throws InterruptedException {
    if (port < 0 || port > HIGHEST_PORT) {
      throw wrongUsage("--port must be from 0 to " + HIGHEST_PORT + ".");
    }
    Main main = (Main) spec().root().userObject();
    try (WebApp app = WebApp.start(workspace(), port, fault -> main.explain(fault, err()))) {
      err().println("Open " + app.address() + " and press Ctrl+C here to stop.");
      app.join();
    }
    return Main.DONE;
  }
}
