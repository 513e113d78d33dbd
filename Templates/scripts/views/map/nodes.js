// Which rows a map draws: those that are open, up to a number that stays quick to draw and possible to read.

import { firstChild, isOpen, nextSibling, state } from "../../model/state.js";
import { parents, pathTo } from "../../model/tree.js";

const MOST_NODES = 1200;
const MOST_SIBLINGS = 150;

/**
 * @typedef {object} MapNode
 * @property {number} row -1 for the title of an outline with several roots.
 * @property {number} parent Its index among the nodes.
 * @property {number} hidden If not 0, the node stands for this many siblings, and `row` is the nearest.
 */

/** The row in the middle of the map. */
export function centreRow() {
  if (state.top >= 0) return state.top;
  const first = firstChild(-1);
  return first >= 0 && parents.indexOf(-1, 1) < 0 ? first : -1;
}

/**
 * The nodes in preorder. Levels near the centre come first to the limit, after the way to `focus`.
 * @param {number} focus A row to draw in any case, or -1.
 * @returns {MapNode[]}
 */
export function chooseNodes(focus) {
  const centre = centreRow();
  const onPath = new Map(pathTo(focus, centre).map((row) => [parents[row], row]));
  /** @type {Map<number, {row: number, hidden: number}[]>} */
  const chosen = new Map();
  const waiting = [centre];
  for (const parent of waiting) {
    if (parent >= 0 && !isOpen(parent)) continue;
    const rows = [];
    for (let row = firstChild(parent); row >= 0; row = nextSibling(row)) rows.push(row);
    const place = rows.indexOf(onPath.get(parent) ?? -1);
    const room = place < 0 ? Math.min(MOST_SIBLINGS, Math.max(MOST_NODES - waiting.length, 0)) : MOST_SIBLINGS;
    const start = Math.max(Math.floor(place / MOST_SIBLINGS), 0) * MOST_SIBLINGS;
    const drawn = rows.slice(
      start,
      start + (waiting.length > 2 * MOST_NODES && place >= 0 ? (place % MOST_SIBLINGS) + 1 : room),
    );
    const end = start + drawn.length;
    chosen.set(parent, [
      ...(start ? [{ row: rows[start - 1], hidden: start }] : []),
      ...drawn.map((row) => ({ row, hidden: 0 })),
      ...(end < rows.length ? [{ row: rows[end], hidden: rows.length - end }] : []),
    ]);
    waiting.push(...drawn);
  }
  /** @type {MapNode[]} */
  const nodes = [];
  const pending = [{ row: centre, parent: -1, hidden: 0 }];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const parent = nodes.length;
    nodes.push(node);
    const children = node.hidden ? [] : (chosen.get(node.row) ?? []);
    pending.push(...children.map((child) => ({ ...child, parent })).reverse());
  }
  return nodes;
}
