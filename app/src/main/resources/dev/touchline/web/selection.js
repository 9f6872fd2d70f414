// Answers each change on the selection board in place, without losing the focus or the scroll.
import { currentQuery, remember } from "./address.js";
import { fetchText } from "./edition.js";
import { makeSortable } from "./tables.js";

const ANSWER = "main > section:not(:has(#board))";

/** Counts requests, so that a slow answer cannot replace a later one. */
let asked = 0;

export function startBoard() {
  const board = document.getElementById("board");
  board?.addEventListener("change", ({ target }) => {
    // A player is out or locked in, never both.
    for (const other of target.closest("li")?.querySelectorAll("input") ?? []) {
      other.checked &&= other === target;
    }
    refresh(board);
  });
}

/** @param {HTMLFormElement} board */
async function refresh(board) {
  const query = new URLSearchParams([...new FormData(board)].filter(([, value]) => value));
  currentQuery()
    .getAll("sort")
    .forEach((sort) => query.append("sort", sort));
  remember(query);
  const request = ++asked;
  board.ariaBusy = "true";
  const html = await fetchText(`?${query}`);
  if (request === asked && html !== null) {
    show(board, new DOMParser().parseFromString(html, "text/html"));
    board.ariaBusy = "false";
  }
}

/**
 * @param {HTMLFormElement} board
 * @param {Document} page the same board with its new answer
 */
function show(board, page) {
  const picked = [...page.querySelectorAll("#board .picked input")].map((box) => box.value);
  for (const row of board.querySelectorAll("li")) {
    row.classList.toggle("picked", picked.includes(row.querySelector("input").value));
  }
  makeSortable(page);
  document.querySelectorAll(ANSWER).forEach((section) => section.remove());
  document.querySelector("main").append(...page.querySelectorAll(ANSWER));
}
