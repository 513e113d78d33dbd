// The sort keys of the columns that are not text. ColumnKeys.swift describes the format.

import { config } from "./config.js";
import { keyParts, loadPart } from "./store.js";

/** What a row's value is to its column's sum. One that is simply added is 0. */
export const TOTAL = 1;
export const WRONG_TOTAL = 2;
export const UNREADABLE = 3;
/** The sum of a branch on another page. It is added too. */
export const LINKED_SUM = 4;

/** @typedef {import("./store.js").Keys} Keys */

/**
 * @param {number} place Among `config.columns`.
 * @returns {Promise<Keys>}
 */
export async function keysOf(place) {
  const name = `keys${place}`;
  await loadPart(name);
  const part = keyParts.get(name) ?? "";
  const keys = typeof part === "string" ? readKeys(part) : part;
  keyParts.set(name, keys);
  return keys;
}

/** @param {string} text */
function readKeys(text) {
  const values = new Float64Array(config.rowCount).fill(Number.NaN);
  const roles = new Uint8Array(config.rowCount);
  let row = 0;
  for (const entry of text.split(",").slice(0, -1)) {
    const start = entry.indexOf(">") + 1;
    if (start) row += Number(entry.slice(0, start - 1));
    roles[row] = "=!?~".indexOf(entry[start]) + 1;
    if (roles[row] !== UNREADABLE) values[row] = Number(entry.slice(roles[row] ? start + 1 : start));
    row++;
  }
  return { values, roles };
}
