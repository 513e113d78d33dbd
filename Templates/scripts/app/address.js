// Writes the state that can be shared into the page's address.

import { config } from "../model/config.js";
import { state } from "../model/state.js";
import { idOf } from "../model/store.js";
import { addEntry, changeEntry, currentAddress } from "./history.js";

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
  if (url.href === currentAddress()) return;
  const entry = { state: null, url: url.href };
  if (isNewEntry) addEntry(entry);
  else changeEntry(entry);
}

/** @param {number} row */
export function hashOf(row) {
  return row < 0 ? "" : `#${encodeURIComponent(idOf(row))}`;
}
