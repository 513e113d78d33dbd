// What the columns and the chain share: a flat list of one row's children.

import { rowMarkup } from "../dom/row-markup.js";
import { firstChild, isShown, lastChild, nextSibling, previousSibling, state } from "../model/state.js";
import { isWithin, parents, pathTo } from "../model/tree.js";

export const SIBLINGS_VIEW = {
  folds: false,
  next: nextSibling,
  firstInSight: () => -1,
  place: () => state.current,
};

/**
 * @param {number} parent
 * @returns {import("../dom/row-window.js").Walk}
 */
export function siblingWalk(parent) {
  return {
    first: () => firstChild(parent),
    next: nextSibling,
    previous: previousSibling,
    markup: (row) => rowMarkup(row, {}),
  };
}

/** The way down to the current row, as far as it shows. */
export function shownPath() {
  const path = isWithin(state.current, state.top) ? pathTo(state.current, state.top) : [];
  const hidden = path.findIndex((row) => !isShown(row));
  return hidden < 0 ? path : path.slice(0, hidden);
}

/**
 * Where a key leads among the children of `parent`.
 * @param {string} key
 * @param {number} parent
 * @param {string[]} keys Those for the previous sibling, the next, the parent and the first child.
 */
export function stepAmongSiblings(key, parent, keys) {
  const row = shownPath().at(-1) ?? -1;
  if (key === "End") return lastChild(parent);
  if (key === "Home" || row < 0 || parents[row] !== parent) return firstChild(parent);
  const [back, forward, outward] = keys;
  if (key === back) return previousSibling(row);
  if (key === forward) return nextSibling(row);
  if (key === outward) return parent === state.top ? -1 : parent;
  return firstChild(row);
}
