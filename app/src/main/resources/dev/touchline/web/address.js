// Keeps the address in step with what is on screen, so that any view can be bookmarked.

/** @returns {URLSearchParams} a copy of the address's query */
export function currentQuery() {
  return new URLSearchParams(location.search);
}

/**
 * Makes a query the address's own, and that of every download on the page.
 * @param {URLSearchParams} query
 */
export function remember(query) {
  history.replaceState(null, "", `?${query}`);
  for (const link of document.querySelectorAll('a[href*="download="]')) {
    const own = new URLSearchParams(query);
    own.set("download", new URLSearchParams(link.search).get("download"));
    link.search = own;
  }
}
