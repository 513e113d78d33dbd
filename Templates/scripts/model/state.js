// What the reader has chosen, and which rows follow from it. Views only draw this.

import { config } from "./config.js";
import { Folds } from "./folds.js";
import { ABOVE_MATCH } from "./search/matches.js";
import { endOf, ends, isDone, isParent, levels, parents, states } from "./tree.js";

export const state = {
  view: config.view,
  /** The row zoomed into. */
  top: -1,
  current: -1,
  /** The row that a link or a step through the matches led to. */
  target: -1,
  hidesDone: false,
  folds: new Folds(),
  query: "",
  /** @type {{terms: string[], tags?: string[], marks: Uint8Array, count: number, folds: Folds, finish?: unknown} | null} */
  filter: null,
};

/** The folds in force. A filter has its own, so clearing it brings back the others. */
export function activeFolds() {
  return state.filter?.folds ?? state.folds;
}

/** @param {number} row */
export function isOpen(row) {
  if (!isParent(row)) return false;
  const atFirst = state.filter ? state.filter.marks[row] & ABOVE_MATCH : states[row] & 1;
  return activeFolds().get(row) ?? atFirst > 0;
}

/**
 * Whether a row shows when its parent does and is open.
 * @param {number} row
 */
export function isShown(row) {
  if (state.hidesDone && isDone(row) && row !== state.top) return false;
  const marks = state.filter?.marks;
  if (!marks || marks[row]) return true;
  // A match with none below it opens to all its children.
  return parents[row] >= 0 && !(marks[parents[row]] & ABOVE_MATCH) && state.filter?.count !== 0;
}

/**
 * The first row that shows from `row` on, passing over hidden subtrees.
 * @param {number} row
 * @param {number} end
 */
export function shownFrom(row, end) {
  let candidate = row;
  while (candidate < end && !isShown(candidate)) candidate = ends[candidate];
  return candidate < end ? candidate : -1;
}

/** @param {number} parent */
export function firstChild(parent) {
  return shownFrom(parent + 1, endOf(parent));
}

/** @param {number} row */
export function nextSibling(row) {
  return shownFrom(ends[row], endOf(parents[row]));
}

/**
 * The last child that shows and comes before `limit`.
 * @param {number} parent
 * @param {number} limit
 */
export function lastChild(parent, limit = endOf(parent)) {
  for (let row = limit - 1; row > parent; row--) {
    while (parents[row] !== parent) row = parents[row];
    if (isShown(row)) return row;
  }
  return -1;
}

/** @param {number} row */
export function previousSibling(row) {
  return lastChild(parents[row], row);
}

/**
 * How far a row is below the row zoomed into.
 * @param {number} row
 */
export function depthOf(row) {
  return levels[row] - (levels[state.top] ?? 0);
}
