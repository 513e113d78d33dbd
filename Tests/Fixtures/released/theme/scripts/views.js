// Keeps the page in step with the state, through whichever view is on.

import { chainView } from "./chain-view.js";
import { columnsView } from "./columns-view.js";
import { elementOf, focusQuietly, showCurrent } from "./drawn.js";
import { outlineView } from "./outline-view.js";
import { all, announce, html, showPressed, stage } from "./page.js";
import { state } from "./state.js";
import { idOf } from "./store.js";
import { showTrail } from "./trail.js";

/**
 * @typedef {object} View
 * @property {(anchor?: number) => Promise<void>} refresh Draws anew, holding `anchor` in place if it can.
 * @property {(row: number) => Promise<void>} show Makes sure that the current row is drawn.
 * @property {(key: string, row: number) => number} step The row that an arrow, Home or End leads to, or -1.
 * @property {() => number} trailEnd The last row of the breadcrumb.
 */

/** @type {Record<import("./page.js").ViewName, View>} */
export const views = { outline: outlineView, columns: columnsView, chain: chainView };

/**
 * Runs a redraw. If that took away the element with the focus, the current row or the list gets it.
 * @param {(view: View) => Promise<void> | void} draw
 */
export async function redrawing(draw) {
  const focused = document.activeElement;
  const view = views[state.view];
  await Promise.all([draw(view), showTrail(view.trailEnd(), view !== outlineView)]);
  if (focused !== document.body && document.activeElement === document.body) {
    focusQuietly(elementOf(state.current) ?? all("[data-row]", stage)[0]);
  }
}

/** @param {number} anchor */
export function refresh(anchor = -1) {
  html.dataset.view = state.view;
  html.classList.toggle("hiding-done", state.hidesDone);
  showPressed("view", (button) => button.value === state.view);
  showPressed("hide-done", () => state.hidesDone);
  return redrawing((view) => view.refresh(anchor));
}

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
  element?.scrollIntoView({ block: isTarget && state.view === "outline" ? "start" : "nearest", inline: "nearest" });
  if (focuses) focusQuietly(element);
  if (isChange) announceCurrent(row);
}
