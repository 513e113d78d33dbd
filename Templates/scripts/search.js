// Finds the rows that hold all of a query's words.

import { forEachMatch, marksOf, prepare, searchable } from "./lib/bitmaps.js";
import { partCount, visitParts } from "./store.js";

export const MATCH = 1;
/** Marks a row that has a match below it. */
export const ABOVE_MATCH = 2;

export function isSearchReady() {
  return searchable.filter(Boolean).length === partCount;
}

/** @param {(fraction: number) => void} onProgress */
export function prepareSearch(onProgress) {
  return visitParts((part) => {
    prepare(part);
    onProgress((part + 1) / partCount);
    return false;
  });
}

/**
 * @param {string[]} terms
 * @param {number} top Only this row and those under it count.
 * @param {boolean} skipsDone Whether completed rows are hidden.
 * @param {string[]} tags The terms that match only as whole tags.
 */
export function search(terms, top, skipsDone, tags = []) {
  return marksOf((found) => forEachMatch(terms, tags, found), top, skipsDone);
}
