// Brings a page to life. Each module looks for its own elements, and does nothing without them.
import { watchEdition } from "./edition.js";
import { startReplay } from "./replay.js";
import { startBoard } from "./selection.js";
import { makeSortable } from "./tables.js";
import { linkTimelines } from "./timeline.js";

makeSortable(document);
linkTimelines();
startReplay();
startBoard();
watchEdition();

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, select")) {
    event.preventDefault();
    document.querySelector("input[type=search]").select();
  }
});
