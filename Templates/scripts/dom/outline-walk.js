// The rows of the outline in order, with their nested markup: for the outline view and for paper.

import { config } from "../model/config.js";
import { depthOf, isOpen, lastChild, previousSibling, shownFrom, state } from "../model/state.js";
import { endOf, ends, isParent, parents, pathTo } from "../model/tree.js";
import { rowMarkup } from "./row-markup.js";

/**
 * @param {(row: number) => boolean} enters Whether a row's children are in the list.
 * @returns {import("./row-window.js").Walk & {last: () => number}}
 */
export function outlineWalk(enters) {
  /** @param {number} row */
  const lastUnder = (row) => {
    let last = row;
    while (last >= 0 && enters(last) && lastChild(last) >= 0) last = lastChild(last);
    return last;
  };
  return {
    first: () => shownFrom(Math.max(state.top, 0), endOf(state.top)),
    last: () => lastUnder(state.top < 0 ? lastChild(-1) : state.top),
    next: (row) => shownFrom(enters(row) ? row + 1 : ends[row], endOf(state.top)),
    previous(row) {
      if (row === state.top) return -1;
      const sibling = previousSibling(row);
      return sibling < 0 ? parents[row] : lastUnder(sibling);
    },
    holdsRows: (row) => isParent(row) && depthOf(row) <= config.nestingLimit,
    frame: (row) => pathTo(parents[row], Math.max(state.top, 0) - 1).slice(0, config.nestingLimit + 1),
    markup: (row) =>
      rowMarkup(row, {
        folds: true,
        isOpen: isOpen(row),
        isDeep: depthOf(row) > config.nestingLimit,
        weaves: true,
      }),
  };
}

/** The rows that the reader can see. */
export const visibleWalk = outlineWalk(isOpen);
