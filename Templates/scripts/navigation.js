// Moving about: zoom, views, links to rows, and Back and Forward.

import { hashOf, writeAddress } from "./address.js";
import { chooseFirstMatch, computeFilter, filterBox } from "./filter.js";
import { openPathTo } from "./folding.js";
import { activeView, isViewReady, loadView } from "./lib/active-view.js";
import { idIn } from "./lib/addresses.js";
import { remember } from "./memory.js";
import { actions, config, html } from "./page.js";
import { returnToPlace } from "./place.js";
import { firstChild, isShown, state } from "./state.js";
import { findRow, idOf, loadRows } from "./store.js";
import { isDone, isWithin, levels, parents, pathTo } from "./tree.js";
import { goTo, refresh, setCurrent, views } from "./views.js";

/** @param {number} row -1 for the whole outline. */
async function setZoom(row) {
  state.top = row;
  await computeFilter();
  if (row >= 0) await openPathTo(row, true);
}

/** @param {number} row */
export async function zoomTo(row) {
  const left = state.top;
  await setZoom(row);
  writeAddress(true, "");
  await refresh();
  scrollTo(0, 0);
  // Zooming out returns to the row that was left.
  const returnsTo = left > row && isWithin(left, row) ? left : row;
  if (returnsTo >= 0) await reveal(returnsTo, false);
}

/**
 * Shows a row, undoing whatever hides it.
 * @param {number} row
 * @param {boolean} isTarget
 */
async function reveal(row, isTarget) {
  const before = String([state.top, state.query, state.hidesDone]);
  if (!isWithin(row, state.top)) state.top = -1;
  if (activeView().folds && levels[row] - (levels[state.top] ?? 0) > config.nestingLimit) state.top = parents[row];
  if (pathTo(row, state.top).some(isDone)) state.hidesDone = false;
  const isChanged = () => before !== String([state.top, state.query, state.hidesDone]);
  if (isChanged()) await computeFilter();
  if (!pathTo(row, state.top).every(isShown) || state.filter?.count === 0) await computeFilter("");
  const isRefolded = activeView().folds && (await openPathTo(row, isTarget && !state.filter));
  if (isChanged() || isRefolded) await refresh(row);
  await goTo(row, { isTarget, focuses: document.activeElement !== filterBox });
  if (isChanged()) writeAddress(false);
}

/**
 * In the chain view, shows a row's children.
 * @param {number} parent
 * @param {number} child The one to make current.
 */
export async function openChain(parent, child = firstChild(parent)) {
  if (child < 0) return;
  await loadRows([child]);
  writeAddress(true, hashOf(child));
  await reveal(child, false);
}

/** @param {number} row A step of the breadcrumb, or -1 for its start. */
export function followTrail(row) {
  return row < state.top ? zoomTo(row) : activeView().followStep(row);
}

/**
 * Goes to the row with an id, else to an anchor of that name, else to the row's twin.
 * @param {string} id
 */
async function followFragment(id) {
  const row = await findRow(id);
  if (row >= 0 && idOf(row) === id) return reveal(row, true);
  const { findAnchor, showAnchor } = await import("./lib/anchors.js");
  const holder = await findAnchor(id, activeView().folds);
  if (holder >= 0) await reveal(holder, true);
  if (!showAnchor(id) && holder < 0 && row >= 0) await reveal(row, true);
}

/** The browser hides a text fragment from `location`, and scrolls to its text by itself. */
let cameForText = performance.getEntriesByType("navigation")[0]?.name.includes(":~:text=");
/** The view last asked for, which may still be loading. */
let wantedView = "";

/**
 * @param {string} name
 * @returns {Promise<boolean>} False if it could not be loaded, or another was asked for meanwhile.
 */
async function chooseView(name) {
  wantedView = name;
  if (!isViewReady(name) && !((await loadView(name)) && wantedView === name)) return false;
  state.view = name;
  return true;
}

/** @param {string} typed What the reader typed before the script was ready. */
export async function followAddress(typed = "") {
  const place = history.state;
  const parameters = new URLSearchParams(location.search);
  const [view, zoom, id] = [parameters.get("view") ?? "", parameters.get("zoom"), idIn(location.hash)];
  const isKnown = Object.hasOwn(views, view) || config.views.includes(view);
  if (!(await chooseView(isKnown ? view : config.view)) && !isViewReady(state.view)) state.view = "outline";
  // The reader may have typed while the view was loading.
  state.query = typed || (!html.dataset.view && filterBox.value) || (parameters.get("q") ?? "");
  if (!id && !activeView().folds) setCurrent(-1);
  await setZoom(zoom ? await findRow(zoom) : -1);
  if (!id) chooseFirstMatch();
  await refresh();
  // The browser has scrolled to where the row stood in the outline.
  if (id && !activeView().folds) scrollTo(0, 0);
  const isAtText = cameForText && scrollY > 0;
  cameForText = false;
  if (!(await returnToPlace(place)) && id && !isAtText) await followFragment(id);
}

export function startNavigation() {
  addEventListener("popstate", () => followAddress());
  actions.view = async (button) => {
    if (!(await chooseView(button.value))) return;
    writeAddress(false);
    const { current } = state;
    const isShownHere = current >= 0 && isWithin(current, state.top) && pathTo(current, state.top).every(isShown);
    if (isShownHere && activeView().folds) await openPathTo(current, false);
    await refresh(current);
    if (isShownHere) await goTo(current, { focuses: false });
  };
  actions["hide-done"] = async () => {
    state.hidesDone = !state.hidesDone;
    remember();
    await computeFilter();
    await refresh();
  };
}
