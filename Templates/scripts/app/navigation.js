// Moving about: zoom, views, links to rows, and Back and Forward.

import { actions } from "../dom/actions.js";
import { config } from "../model/config.js";
import { findRow } from "../model/find-row.js";
import { saveFolds } from "../model/saved-folds.js";
import { depthOf, isShown, state } from "../model/state.js";
import { idOf } from "../model/store.js";
import { isDone, isWithin, parents, pathTo } from "../model/tree.js";
import { idIn } from "../text/addresses.js";
import { writeAddress } from "./address.js";
import { chooseFirstMatch, goTo, setCurrent } from "./current-row.js";
import { refresh } from "./drawing.js";
import { filterBox, filterHooks } from "./filter-box.js";
import { openPathTo } from "./folding.js";
import { returnToPlace } from "./place.js";
import { activeView, isViewReady, loadView } from "./views.js";

/** @param {number} row -1 for the whole outline. */
async function setZoom(row) {
  state.top = row;
  await filterHooks.update();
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
  if (returnsTo >= 0) await revealRow(returnsTo, false);
}

/**
 * Shows a row, undoing whatever hides it.
 * @param {number} row
 * @param {boolean} isTarget
 */
export async function revealRow(row, isTarget) {
  const before = String([state.top, state.query, state.hidesDone]);
  if (!isWithin(row, state.top)) state.top = -1;
  if (activeView().folds && depthOf(row) > config.nestingLimit) state.top = parents[row];
  if (pathTo(row, state.top).some(isDone)) state.hidesDone = false;
  const isChanged = () => before !== String([state.top, state.query, state.hidesDone]);
  if (isChanged()) await filterHooks.update();
  if (!pathTo(row, state.top).every(isShown) || state.filter?.count === 0) await filterHooks.update("");
  const isRefolded = activeView().folds && (await openPathTo(row, isTarget && !state.filter));
  if (isChanged() || isRefolded) await refresh(row);
  await goTo(row, { isTarget, focuses: document.activeElement !== filterBox });
  if (isChanged()) writeAddress(false);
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
  if (row >= 0 && idOf(row) === id) return revealRow(row, true);
  const { findAnchor, showAnchor } = await import("../dom/anchors.js");
  const holder = await findAnchor(id, activeView().folds);
  if (holder >= 0) await revealRow(holder, true);
  if (!showAnchor(id) && holder < 0 && row >= 0) await revealRow(row, true);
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
  if (!isViewReady(name)) {
    const hasLoaded = await loadView(name);
    if (!hasLoaded || wantedView !== name) return false;
  }
  state.view = name;
  return true;
}

/** @param {boolean} isStart Whether the page has just opened, when what the reader has typed outranks the address. */
export async function followAddress(isStart) {
  const place = history.state;
  const parameters = new URLSearchParams(location.search);
  const [view, zoom, id] = [parameters.get("view") ?? "", parameters.get("zoom"), idIn(location.hash)];
  const isKnown = view === "outline" || config.views.includes(view);
  const name = isKnown ? view : config.view;
  // Before any wait, so that a query still being answered knows that the reader has left it.
  state.query = (isStart && filterHooks.typedQuery()) || (parameters.get("q") ?? "");
  // A query typed while the view loads then waits for it, and leaves it in the address.
  if (isStart) state.view = name;
  await chooseView(name);
  if (!isViewReady(state.view)) state.view = "outline";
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
  addEventListener("popstate", () => followAddress(false));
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
    saveFolds();
    await filterHooks.update();
    await refresh();
  };
}
