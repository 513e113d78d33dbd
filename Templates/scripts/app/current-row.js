// The row that the reader is on.

import { elementOf, showCurrent } from "../dom/drawn-rows.js";
import { announce } from "../dom/events.js";
import { focusQuietly } from "../dom/focus.js";
import { MATCH, nextMatch } from "../model/search/matches.js";
import { state } from "../model/state.js";
import { idOf } from "../model/store.js";
import { redrawing } from "./drawing.js";
import { activeView } from "./views.js";

/** @param {number} row */
export function setCurrent(row) {
  const isChange = row !== state.current;
  state.current = row;
  if (state.target !== row) state.target = -1;
  showCurrent();
  return isChange;
}

/** @param {number} row */
export function announceCurrent(row) {
  announce("select", { id: idOf(row) }, elementOf(row));
}

/**
 * Makes a row that shows the current one, and brings it into sight.
 * @param {number} row
 * @param {object} [how]
 * @param {boolean} [how.focuses]
 * @param {boolean} [how.isTarget] Marks the row and sets it near the top.
 */
export async function goTo(row, { focuses = true, isTarget = false } = {}) {
  if (row < 0) return;
  if (isTarget) state.target = row;
  const isChange = setCurrent(row);
  await redrawing((view) => view.show(row));
  if (state.current !== row) return;
  const element = elementOf(row);
  element?.scrollIntoView({ block: isTarget && activeView().folds ? "start" : "nearest", inline: "nearest" });
  if (focuses) focusQuietly(element);
  if (isChange) announceCurrent(row);
}

/** A view that shows one path goes to a match. */
export function chooseFirstMatch() {
  const { filter, current } = state;
  if (!filter?.count || activeView().folds || filter.marks[current] & MATCH) return;
  setCurrent(nextMatch(filter.marks, -1, 1));
}
