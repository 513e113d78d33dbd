// The shape of the outline, as arrays over its rows in preorder. A row is its position, and -1 is none.

import { config } from "./config.js";

export const levels = new Uint16Array(config.rowCount);
export const parents = new Int32Array(config.rowCount);
/** One past the last row of each subtree. */
export const ends = new Int32Array(config.rowCount).fill(config.rowCount);
/** 1 if open at first, plus 2 for an empty checkbox or 4 for a ticked one. */
export const states = new Uint8Array(config.rowCount);

/** @param {string} shape As FilterIndex.swift writes it. */
export function readShape(shape) {
  let [open, level, row] = [-1, 0, 0];
  for (let index = 0; index < shape.length; index++) {
    const code = shape.charCodeAt(index) - 40;
    const isClimb = code > 47;
    for (let climbs = isClimb ? 8 : (code / 6) | 0; climbs > 0; climbs--, level--) {
      ends[open] = row;
      open = parents[open];
    }
    if (isClimb) continue;
    parents[row] = open;
    levels[row] = level++;
    states[row] = code % 6;
    open = row++;
  }
}

/** @param {number} row */
export function endOf(row) {
  return row < 0 ? config.rowCount : ends[row];
}

/** @param {number} row */
export function isParent(row) {
  return endOf(row) > row + 1;
}

/** @param {number} row */
export function isDone(row) {
  return states[row] >= 4;
}

/**
 * Whether a row is `top` or lies under it.
 * @param {number} row
 * @param {number} top
 */
export function isWithin(row, top) {
  return row >= top && row < endOf(top);
}

/**
 * The rows from just below `top` down to `row`.
 * @param {number} row
 * @param {number} top
 */
export function pathTo(row, top = -1) {
  const path = [];
  for (let step = row; step > top; step = parents[step]) path.push(step);
  return path.reverse();
}
