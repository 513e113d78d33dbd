// Which rows match, and which lead to a match: one byte of marks for each row.

import { config } from "../config.js";
import { endOf, ends, isDone, parents } from "../tree.js";

export const MATCH = 1;
/** Marks a row that has a match below it. */
export const ABOVE_MATCH = 2;

/**
 * @param {(found: (row: number) => void) => void} forEach Gives the rows that match, in order.
 * @param {number} top Only this row and those under it count.
 * @param {boolean} skipsDone Whether completed rows are hidden.
 */
export function marksOf(forEach, top, skipsDone) {
  const marks = new Uint8Array(config.rowCount);
  const end = endOf(top);
  let count = 0;
  let skipsUntil = top;
  forEach((row) => {
    for (let above = row; skipsDone && above > top && row >= skipsUntil; above = parents[above]) {
      if (isDone(above)) skipsUntil = ends[above];
    }
    if (row < skipsUntil || row >= end) return;
    count++;
    marks[row] = MATCH;
    // Stopping at the first marked ancestor keeps the whole pass linear.
    for (let above = parents[row]; above >= 0 && marks[above] < ABOVE_MATCH; above = parents[above])
      marks[above] |= ABOVE_MATCH;
  });
  return { marks, count };
}

/**
 * @param {Uint8Array} marks At least one row is a match.
 * @param {number} from
 * @param {number} direction 1 or -1. The search wraps round.
 */
export function nextMatch(marks, from, direction) {
  let row = from;
  do row = (row + direction + marks.length) % marks.length;
  while (!(marks[row] & MATCH));
  return row;
}
