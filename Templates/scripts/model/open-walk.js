// The rows that show, in order, for the views that do not nest their elements. Siblings may be in any order.

import { firstChild, isOpen, isShown, lastChild, nextSibling, previousSibling, state } from "./state.js";
import { isWithin, parents, pathTo } from "./tree.js";

/**
 * The children that show.
 * @typedef {object} Order
 * @property {(parent: number) => number} first
 * @property {(parent: number) => number} last
 * @property {(row: number) => number} next
 * @property {(row: number) => number} previous
 */

/** @type {Order} */
export const AUTHORS_ORDER = { first: firstChild, last: lastChild, next: nextSibling, previous: previousSibling };

/**
 * Sorts each row's children when they are first needed.
 * @param {(parent: number) => number[]} sortedChildren
 * @returns {Order}
 */
export function sortedOrder(sortedChildren) {
  /** @type {Map<number, number[]>} */
  const lists = new Map();
  const places = new Int32Array(parents.length);
  /** @param {number} parent */
  const listOf = (parent) => {
    const list = lists.get(parent) ?? sortedChildren(parent);
    if (!lists.has(parent)) for (const [place, row] of list.entries()) places[row] = place;
    lists.set(parent, list);
    return list;
  };
  /** @type {(list: number[], from: number, step: number) => number} */
  const seek = (list, from, step) => {
    let place = from;
    while (place in list && !isShown(list[place])) place += step;
    return list[place] ?? -1;
  };
  return {
    first: (parent) => seek(listOf(parent), 0, 1),
    last: (parent) => seek(listOf(parent), listOf(parent).length - 1, -1),
    next: (row) => seek(listOf(parents[row]), places[row] + 1, 1),
    previous: (row) => seek(listOf(parents[row]), places[row] - 1, -1),
  };
}

/** @param {() => Order} order */
export function openWalk(order) {
  /** @param {number} row */
  const lastUnder = (row) => {
    let last = row;
    while (last >= 0 && isOpen(last) && order().last(last) >= 0) last = order().last(last);
    return last;
  };
  return {
    first: () => (state.top < 0 ? order().first(-1) : state.top),
    last: () => lastUnder(state.top < 0 ? order().last(-1) : state.top),
    /** @param {number} row */
    next(row) {
      let next = isOpen(row) ? order().first(row) : -1;
      for (let above = row; next < 0 && above > state.top; above = parents[above]) next = order().next(above);
      return next;
    },
    /** @param {number} row */
    previous(row) {
      if (row === state.top) return -1;
      const sibling = order().previous(row);
      return sibling < 0 ? parents[row] : lastUnder(sibling);
    },
  };
}

/**
 * The row itself if the reader can see it, else the nearest of its ancestors that they can, else -1.
 * @param {number} row
 */
export function nearestOpen(row) {
  if (row < 0 || !isWithin(row, state.top)) return -1;
  for (const step of pathTo(row, Math.max(state.top, 0) - 1)) {
    if (!isShown(step)) return step === state.top ? -1 : parents[step];
    if (!isOpen(step)) return step;
  }
  return row;
}
