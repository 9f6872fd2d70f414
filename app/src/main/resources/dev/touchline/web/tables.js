// Sorts a table by the heading that is pressed. The address holds `sort=table:column:direction`.
import { currentQuery, remember } from "./address.js";

const DATE = /^\d{1,2} [A-Z][a-z]{2} \d{4}$/;
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** @param {ParentNode} root */
export function makeSortable(root) {
  const sorts = currentQuery().getAll("sort");
  for (const heading of root.querySelectorAll("thead th")) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => toggle(heading));
    for (const direction of ["ascending", "descending"]) {
      if (sorts.includes(describe(heading, direction))) {
        sort(heading, direction);
      }
    }
  }
}

/**
 * Numbers start with the greatest, and words with A.
 * @param {HTMLTableCellElement} heading
 */
function toggle(heading) {
  const [first, second] = heading.matches(".number")
    ? ["descending", "ascending"]
    : ["ascending", "descending"];
  const direction = heading.ariaSort === first ? second : first;
  sort(heading, direction);
  const query = currentQuery();
  query.delete("sort");
  for (const sorted of document.querySelectorAll("th[aria-sort]")) {
    query.append("sort", describe(sorted, sorted.ariaSort));
  }
  remember(query);
}

/**
 * @param {HTMLTableCellElement} heading
 * @param {string} direction
 */
function describe(heading, direction) {
  return `${heading.closest("[id]").id}:${heading.cellIndex}:${direction}`;
}

/**
 * Empty cells stay at the foot either way.
 * @param {HTMLTableCellElement} heading
 * @param {string} direction
 */
function sort(heading, direction) {
  const table = heading.closest("table");
  const sign = direction === "ascending" ? 1 : -1;
  const rows = [...table.tBodies[0].rows].map((row) => ({
    row,
    key: keyOf(row.cells[heading.cellIndex]),
  }));
  rows.sort((a, b) => (a.key === "") - (b.key === "") || sign * compare(a.key, b.key));
  table.tBodies[0].append(...rows.map(({ row }) => row));
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction);
}

/**
 * @param {HTMLTableCellElement} cell
 * @returns {number | string}
 */
function keyOf(cell) {
  const text = cell.textContent.replace(/\s+/g, " ").trim();
  if (DATE.test(text)) {
    return Date.parse(text);
  }
  const number = Number(text.replace("−", "-").replace(/[,%]/g, ""));
  return text === "" || Number.isNaN(number) ? text : number;
}

/**
 * @param {number | string} a
 * @param {number | string} b
 */
function compare(a, b) {
  return typeof a === "number" && typeof b === "number" ? a - b : collator.compare(a, b);
}
