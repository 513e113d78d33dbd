// Moving about: zoom, views, links to rows, and Back and Forward.

import { hashOf, writeAddress } from "./address.js";
import { chooseFirstMatch, computeFilter, filterBox } from "./filter.js";
import { openPathTo } from "./folding.js";
import { remember } from "./memory.js";
import { actions, config } from "./page.js";
import { returnToPlace } from "./place.js";
import { firstChild, isShown, state } from "./state.js";
import { findRow, loadRows } from "./store.js";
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
  if (state.view === "outline" && levels[row] - (levels[state.top] ?? 0) > config.nestingLimit)
    state.top = parents[row];
  if (pathTo(row, state.top).some(isDone)) state.hidesDone = false;
  const isChanged = () => before !== String([state.top, state.query, state.hidesDone]);
  if (isChanged()) await computeFilter();
  if (!pathTo(row, state.top).every(isShown) || state.filter?.count === 0) await computeFilter("");
  const isRefolded = state.view === "outline" && (await openPathTo(row, isTarget && !state.filter));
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
  if (state.view === "outline" || row < state.top) return zoomTo(row);
  const [child] = pathTo(views[state.view].trailEnd(), row);
  return state.view === "chain" ? openChain(row, child) : goTo(row > state.top ? row : child);
}

/** @param {string} hash */
function idIn(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return hash.slice(1);
  }
}

/** @param {string} typed What the reader typed before the script was ready. */
export async function followAddress(typed = "") {
  const place = history.state;
  const parameters = new URLSearchParams(location.search);
  const [view, zoom, id] = [parameters.get("view") ?? "", parameters.get("zoom"), idIn(location.hash)];
  state.view = Object.hasOwn(views, view) ? /** @type {typeof state.view} */ (view) : config.view;
  state.query = typed || (parameters.get("q") ?? "");
  if (!id && state.view !== "outline") setCurrent(-1);
  await setZoom(zoom ? await findRow(zoom) : -1);
  if (!id) chooseFirstMatch();
  await refresh();
  // The browser has scrolled to where the row stood in the outline.
  if (id && state.view !== "outline") scrollTo(0, 0);
  if (await returnToPlace(place)) return;
  const row = id ? await findRow(id) : -1;
  if (row >= 0) await reveal(row, true);
}

export function startNavigation() {
  addEventListener("popstate", () => followAddress());
  actions.view = async (button) => {
    state.view = /** @type {typeof state.view} */ (button.value);
    writeAddress(false);
    const { current } = state;
    const isShownHere = current >= 0 && isWithin(current, state.top) && pathTo(current, state.top).every(isShown);
    if (isShownHere && state.view === "outline") await openPathTo(current, false);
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
