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
    if (target.checked) {
      for (const other of target.closest("li").querySelectorAll("[type=checkbox]")) {
        other.checked = other === target;
      }
    }
    if (target.name !== "sign") {
      refresh(board);
    }
  });
  board?.addEventListener("submit", (event) => {
    event.preventDefault();
    refresh(board);
  });
}

/** @param {HTMLFormElement} board */
function choices(board) {
  const query = new URLSearchParams([...new FormData(board)].filter(([, value]) => value));
  currentQuery()
    .getAll("sort")
    .forEach((sort) => query.append("sort", sort));
  return query;
}

/** @param {HTMLFormElement} board */
async function refresh(board) {
  const query = choices(board);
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
  const squad = page.getElementById("squad-choices");
  if (!squad) {
    board.submit(); // The server's own page says what is wrong.
    return;
  }
  const rows = [...squad.querySelectorAll("li")];
  const shown = board.querySelectorAll("li");
  if (rows.length === shown.length) {
    shown.forEach((row, index) => {
      row.className = rows[index].className;
      row.querySelector("[name=lock]").checked = rows[index].querySelector("[name=lock]").checked;
    });
  } else {
    document.getElementById("squad-choices").replaceWith(squad);
  }
  // A name that was found is now a row of the squad; one that was not stays to be corrected.
  if (!page.querySelector("[name=sign][aria-invalid]")) {
    board.elements.sign.value = "";
  }
  document.getElementById("in-brief").replaceChildren(...page.getElementById("in-brief").children);
  makeSortable(page);
  document.querySelectorAll(ANSWER).forEach((section) => section.remove());
  document.querySelector("main").append(...page.querySelectorAll(ANSWER));
  remember(choices(board));
}
