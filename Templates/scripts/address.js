// Writes the state that can be shared into the page's address.

import { addEntry, changeEntry, currentAddress } from "./lib/history.js";
import { config } from "./page.js";
import { state } from "./state.js";
import { idOf } from "./store.js";

/**
 * @param {boolean} isNewEntry Whether Back should return to the address before.
 * @param {string} [hash]
 */
export function writeAddress(isNewEntry, hash) {
  const url = new URL(currentAddress());
  const values = {
    view: state.view === config.view ? "" : state.view,
    zoom: state.top < 0 ? "" : idOf(state.top),
    q: state.query,
  };
  for (const [name, value] of Object.entries(values)) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  url.hash = hash ?? url.hash;
  if (url.href !== currentAddress()) (isNewEntry ? addEntry : changeEntry)({ state: null, url: url.href });
}

/** @param {number} row */
export function hashOf(row) {
  return row < 0 ? "" : `#${encodeURIComponent(idOf(row))}`;
}
