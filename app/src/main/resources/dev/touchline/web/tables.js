// Sorts a table by the heading that is pressed. The address holds `sort=table:column:direction`,
// and the server does the sorting, so that a download has the order that is shown.
import { currentQuery, remember } from "./address.js";
import { fetchText } from "./edition.js";

/** @param {ParentNode} root */
export function makeSortable(root) {
  const sorts = currentQuery().getAll("sort");
  for (const heading of root.querySelectorAll("thead th")) {
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.addEventListener("click", () => toggle(heading));
    for (const direction of ["ascending", "descending"]) {
      if (sorts.includes(`${nameOf(heading)}:${heading.cellIndex}:${direction}`)) {
        heading.setAttribute("aria-sort", direction);
      }
    }
  }
}

/**
 * Numbers start with the greatest, and words with A.
 * @param {HTMLTableCellElement} heading
 */
async function toggle(heading) {
  const [first, second] = heading.matches(".number")
    ? ["descending", "ascending"]
    : ["ascending", "descending"];
  const direction = heading.ariaSort === first ? second : first;
  const table = heading.closest("table");
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", direction);

  const query = currentQuery();
  const others = query.getAll("sort").filter((sort) => !sort.startsWith(`${nameOf(heading)}:`));
  query.delete("sort");
  for (const sort of [...others, `${nameOf(heading)}:${heading.cellIndex}:${direction}`]) {
    query.append("sort", sort);
  }
  remember(query);

  const html = await fetchText(`?${query}`);
  if (html !== null && heading.ariaSort === direction) {
    const page = new DOMParser().parseFromString(html, "text/html");
    table.tBodies[0].replaceWith(page.getElementById(nameOf(heading)).querySelector("tbody"));
  }
}

/** @param {HTMLTableCellElement} heading */
function nameOf(heading) {
  return heading.closest("[id]").id;
}
