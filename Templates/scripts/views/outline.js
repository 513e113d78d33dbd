// The outline view: nested rows that fold.

import { elementOf, showCurrent } from "../dom/drawn-rows.js";
import { all, make, stage } from "../dom/elements.js";
import { outlineWalk, visibleWalk } from "../dom/outline-walk.js";
import { RowWindow } from "../dom/row-window.js";
import { config } from "../model/config.js";
import { firstChild, isOpen, isShown, state } from "../model/state.js";
import { setId } from "../model/store.js";
import { ends, isWithin, levels, parents, pathTo } from "../model/tree.js";
import { FOLDING_VIEW } from "./folding-view.js";

const staticList = all(":scope > *", stage)[0] ?? make("ul", { className: "rows" });
/** A short outline is drawn whole, closed rows too, so that find-in-page and `#id` reach them. */
const unfiltered = new RowWindow(staticList, config.isComplete ? outlineWalk(() => true) : visibleWalk);
/** Results have a list of their own, so that clearing the filter costs nothing. */
const results = new RowWindow(make("ul", { className: "rows" }), visibleWalk);
let drawnFor = "-1,false,0";
let scrollBeforeFilter = 0;

function unfilteredState() {
  return String([state.top, state.hidesDone, state.folds.time]);
}

function outlineWindow() {
  return state.filter ? results : unfiltered;
}

/** Takes over the rows that came in the HTML, where each row's earlier siblings are always present. */
export function adoptStaticRows() {
  const elements = all("[data-row]", staticList);
  let row = -1;
  unfiltered.rows = elements.map((element) => {
    const level = Number(element.dataset.level);
    if (row < 0 || level > levels[row]) return ++row;
    while (levels[row] > level) row = parents[row];
    row = ends[row];
    return row;
  });
  // Where every row is in the HTML, a reader can fold one before its part has loaded.
  if (config.isComplete && config.addresses[0]) {
    for (const [row, element] of elements.entries()) setId(row, element.dataset.row ?? "");
  }
  unfiltered.adopt(elements, unfiltered.rows);
  if (!config.isComplete) drawnFor = "";
}

/**
 * The row itself if the reader can see it, else the nearest one above it that they can, else -1.
 * @param {number} row
 */
function nearestVisible(row) {
  if (row < 0 || !isWithin(row, state.top)) return -1;
  for (const step of pathTo(row, Math.max(state.top, 0) - 1)) {
    if (!isShown(step)) return step === state.top ? -1 : visibleWalk.previous(step);
    if (!isOpen(step)) return step;
  }
  return row;
}

/** @param {number} row A row whose own fold has changed. */
function showFold(row) {
  const details = elementOf(row)?.nextElementSibling;
  if (!config.isComplete || state.filter || !(details instanceof HTMLDetailsElement)) return outlineView.refresh(row);
  details.open = isOpen(row);
  drawnFor = unfilteredState();
}

/** @param {number} held A row that keeps its place on the screen, or -1. */
function drawRows(held) {
  const rowWindow = outlineWindow();
  if (config.isComplete && !state.filter) return rowWindow.draw(held, Infinity, Infinity);
  return held < 0 ? rowWindow.draw() : rowWindow.redraw(held);
}

/** @type {import("../app/views.js").View} */
export const outlineView = {
  ...FOLDING_VIEW,
  showFold,
  next: visibleWalk.next,
  firstInSight: () => outlineWindow().firstInSight,

  place() {
    // The browser keeps the place itself when the page shows what is in its HTML.
    const isAsBuilt = config.isComplete && !state.filter && state.top < 0;
    return isAsBuilt || !scrollY ? -1 : outlineWindow().firstInSight;
  },

  async refresh(anchor = -1) {
    const rowWindow = outlineWindow();
    const { list } = rowWindow;
    const wasShown = list.isConnected;
    const keepsPlace = anchor < 0 && wasShown && !state.filter && scrollY > 0;
    const held = nearestVisible(keepsPlace ? rowWindow.firstInSight : anchor);
    if (state.filter && staticList.isConnected) scrollBeforeFilter = scrollY;
    list.classList.toggle("zoomed", state.top >= 0);
    const isStale = state.filter || drawnFor !== unfilteredState();
    if (!state.filter) drawnFor = unfilteredState();
    const drawing = isStale && drawRows(held);
    const returnsFromFilter = results.list.isConnected && !state.filter;
    if (!wasShown) stage.replaceChildren(list);
    if (returnsFromFilter) scrollTo(0, scrollBeforeFilter);
    await drawing;
    showCurrent();
  },

  async show(row) {
    if (drawnFor !== unfilteredState() && !state.filter) await this.refresh(row);
    if (!outlineWindow().rows.includes(row)) await outlineWindow().draw(row);
  },

  step(key, row) {
    const visible = nearestVisible(row);
    if (key === "Home") return visibleWalk.first();
    if (key === "End") return visibleWalk.last();
    if (visible < 0) return nearestVisible(outlineWindow().firstInSight);
    if (key === "ArrowUp") return visibleWalk.previous(visible);
    if (key === "ArrowDown") return visibleWalk.next(visible);
    if (key === "ArrowRight") return firstChild(visible);
    return visible === state.top ? -1 : parents[visible];
  },
};
