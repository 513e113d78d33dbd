// Finds the row that a link names.

import { config } from "./config.js";
import { idInLine, lineOf, loadPart, parts, storeHooks, topLines, visitParts } from "./store.js";

/**
 * The row with an id, or -1. When a twin has come or gone since a link was made, the first with its title will do.
 * @param {string} id
 */
export async function findRow(id) {
  const stem = id.replace(/--[0-9a-z]{5}(-\d+)?$/, "");
  // Making a million slugs is slow, so only lines that hold these words are tried.
  const words = stem.toLowerCase().match(/[a-hj-z0-9]+/g) ?? [];
  let found = -1;
  let twin = -1;
  /** @param {number} row */
  const isIt = (row) => {
    const line = lineOf(row);
    const lower = line.toLowerCase();
    if (stem !== "row" && !/['’<]/.test(line) && !words.every((word) => lower.includes(word))) return false;
    const candidate = idInLine(line);
    if (candidate === id) found = row;
    else if (twin < 0 && (candidate === stem || candidate.startsWith(`${stem}--`))) twin = row;
    return found >= 0;
  };
  /** @param {number} part */
  const holdsIt = (part) => {
    const lineEnds = parts[part].starts.subarray(1);
    return lineEnds.some((_, line) => isIt(part * config.rowsPerPart + line));
  };

  if ([...topLines.keys()].some(isIt)) return found;
  // The hint only saves time, so the search goes on without it.
  for (const part of await storeHooks.likelyParts(id).catch(() => [])) {
    await loadPart(part);
    if (holdsIt(part)) return found;
  }
  await visitParts(holdsIt);
  return found < 0 ? twin : found;
}
