// Makes each window, goal and change on a timeline lead to its replay, by pointer, finger or keyboard.
import { currentQuery } from "./address.js";

const SVG = "http://www.w3.org/2000/svg";
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

export function linkTimelines() {
  for (const figure of document.querySelectorAll("figure:has([data-start])")) {
    const marks = [...figure.querySelectorAll("[data-start]")];
    marks.sort((a, b) => a.dataset.period - b.dataset.period || a.dataset.start - b.dataset.start);
    const links = marks.map(wrapInLink);
    // One tab stop for a timeline; the arrow keys move within it.
    (links.find((link) => link.hasAttribute("aria-current")) ?? links[0]).tabIndex = 0;
    const picture = figure.querySelector("svg");
    picture.addEventListener("click", (event) => openNearest(event, links));
    picture.addEventListener("keydown", (event) => step(event, links));
    const hint = document.createElement("span");
    hint.className = "hint";
    hint.textContent = "Choose a mark to replay it";
    figure.querySelector("h3").append(hint);
  }
}

/**
 * @param {SVGElement} mark
 * @returns {SVGAElement}
 */
function wrapInLink(mark) {
  const here = currentQuery();
  const { observation, period, start } = mark.dataset;
  const target = observation ? { window: observation } : { period, moment: start };
  const query = new URLSearchParams({ id: here.get("id"), ...target });
  const link = document.createElementNS(SVG, "a");
  link.setAttribute("href", `/replay?${query}`);
  link.setAttribute("aria-label", `Replay ${mark.textContent}`);
  link.tabIndex = -1;
  if (here.get("window") === observation) {
    link.setAttribute("aria-current", "true");
  }
  mark.replaceWith(link);
  link.append(mark);
  return link;
}

/**
 * Marks are smaller than a fingertip, so a press beside one counts.
 * @param {MouseEvent} event
 * @param {SVGAElement[]} links
 */
function openNearest(event, links) {
  if (event.target.closest("a")) {
    return;
  }
  const distance = (link) => {
    const { left, right, top, bottom } = link.getBoundingClientRect();
    return Math.hypot(
      Math.max(0, left - event.clientX, event.clientX - right),
      Math.max(0, top - event.clientY, event.clientY - bottom),
    );
  };
  const nearest = links.reduce((best, link) => (distance(link) < distance(best) ? link : best));
  location.assign(nearest.getAttribute("href"));
}

/**
 * @param {KeyboardEvent} event
 * @param {SVGAElement[]} links in order of time
 */
function step(event, links) {
  if (event.key in STEPS && !event.altKey) {
    event.preventDefault();
    links[links.indexOf(event.target) + STEPS[event.key]]?.focus();
  }
}
