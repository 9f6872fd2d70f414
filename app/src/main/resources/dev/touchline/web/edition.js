// Says in the top bar when the workspace has changed under a page, or the app has stopped.

const SECONDS_BETWEEN_LOOKS = 3;
const status = document.getElementById("status");

/**
 * Fetches a part of the app. A failure is announced, and gives null.
 * @param {string} address
 * @returns {Promise<string | null>}
 */
export async function fetchText(address) {
  try {
    const response = await fetch(address);
    if (response.ok) {
      return await response.text();
    }
    announce("This page is out of date.");
  } catch {
    announce("Touchline has stopped.");
  }
  return null;
}

export function watchEdition() {
  if (status.dataset.edition) {
    setInterval(look, 1000 * SECONDS_BETWEEN_LOOKS);
  }
}

async function look() {
  if (document.hidden) {
    return;
  }
  const edition = await fetchText("/edition");
  if (edition === status.dataset.edition) {
    status.replaceChildren();
  } else if (edition !== null) {
    announce("The workspace has changed.");
  }
}

/** @param {string} sentence */
function announce(sentence) {
  if (status.firstChild?.data === sentence) {
    return;
  }
  const reload = document.createElement("button");
  reload.textContent = "Reload";
  reload.addEventListener("click", () => location.reload());
  status.replaceChildren(sentence, reload);
}
