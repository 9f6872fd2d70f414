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

// On a phone the scope's fields would fill the first screen, so they wait until they are wanted.
if (matchMedia("(max-width: 700px)").matches && !/[?&](from|before|last|venue)=/.test(location.search)) {
  document.querySelector(".scope")?.removeAttribute("open");
}

// Fields left blank stay out of the address.
document.getElementById("scope")?.addEventListener("formdata", ({ formData }) => {
  [...formData].filter(([, value]) => value === "").forEach(([name]) => formData.delete(name));
});

document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.closest("input, select")) {
    event.preventDefault();
    document.querySelector("input[type=search]").select();
  }
});
