// Keeps the page in step with the state, through whichever view is on.

import { showPressed } from "../dom/actions.js";
import { elementOf } from "../dom/drawn-rows.js";
import { all, html, stage } from "../dom/elements.js";
import { focusQuietly } from "../dom/focus.js";
import { showTrail } from "../dom/trail.js";
import { state } from "../model/state.js";
import { activeView, isViewReady, loadView } from "./views.js";

/**
 * Runs a redraw. If that took away the element with the focus, the current row or the list gets it.
 * @param {(view: import("./views.js").View) => Promise<void> | void} draw
 */
export async function redrawing(draw) {
  const focused = document.activeElement;
  const view = activeView();
  await Promise.all([draw(view), showTrail(view.trailEnd(), !view.folds)]);
  if (focused !== document.body && document.activeElement === document.body) {
    focusQuietly(elementOf(state.current) ?? all("[data-row]", stage)[0]);
  }
}

/** @param {number} anchor */
export async function refresh(anchor = -1) {
  while (!isViewReady(state.view)) {
    const hasLoaded = await loadView(state.view);
    if (!hasLoaded) state.view = "outline";
  }
  html.dataset.view = state.view;
  html.classList.toggle("hiding-done", state.hidesDone);
  showPressed("view", (button) => button.value === state.view);
  showPressed("hide-done", () => state.hidesDone);
  return redrawing((view) => view.refresh(anchor));
}
