package dev.touchline.web;

import dev.touchline.workspace.Workspace;

/** Follows a workspace through imports. A request keeps the edition that it started with. */
final class Editions {
  private Edition latest;

  Editions(Workspace workspace) {
    latest = new Edition(workspace);
  }

  synchronized Edition current() {
    Workspace workspace = latest.workspace();
    if (!workspace.isCurrent()) {
      latest = new Edition(Workspace.open(workspace.folder(), workspace.progress()));
    }
    return latest;
  }
}
