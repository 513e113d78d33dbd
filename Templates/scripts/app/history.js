// Writes the history sparingly. Safari refuses more than 100 calls in 10 seconds, or 30 in older versions.

/** @typedef {{state?: unknown, url?: string}} Entry What is left out stays as it is. */

/** This many changes are written at once, and after them one for each interval. */
const BURST = 20;
const INTERVAL = 400;

/** @type {Entry | null} */
let waiting = null;
let paidUntil = 0;
let timer = 0;

/**
 * @param {"pushState" | "replaceState"} method
 * @param {Entry} entry
 */
function write(method, { state = history.state, url = location.href }) {
  const isSame = url === location.href && JSON.stringify(state) === JSON.stringify(history.state);
  if (isSame && method === "replaceState") return;
  paidUntil = Math.max(paidUntil, performance.now()) + INTERVAL;
  try {
    history[method](state, "", url);
  } catch {
    // Sandboxed frames refuse this.
  }
}

/** Writes the change that is waiting, if there is one. */
export function flushEntry() {
  clearTimeout(timer);
  if (waiting) write("replaceState", waiting);
  waiting = null;
}

/** The page's address, counting a change that is waiting. */
export function currentAddress() {
  return waiting?.url ?? location.href;
}

/** @param {Entry} entry */
export function changeEntry(entry) {
  waiting = { ...waiting, ...entry };
  const wait = paidUntil - BURST * INTERVAL - performance.now();
  clearTimeout(timer);
  if (wait > 0) timer = setTimeout(flushEntry, wait);
  else flushEntry();
}

/** @param {Entry} entry */
export function addEntry(entry) {
  flushEntry();
  write("pushState", entry);
}

addEventListener("pagehide", flushEntry);
addEventListener("click", flushEntry, true);
// What was waiting belonged to the entry that the reader has left.
addEventListener("popstate", () => {
  waiting = null;
});
