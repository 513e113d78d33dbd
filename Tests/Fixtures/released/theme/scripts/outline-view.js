// The outline view: nested rows that fold.

import { elementOf, showCurrent } from "./drawn.js";
import { all, config, make, stage } from "./page.js";
import { RowWindow } from "./row-window.js";
import { rowMarkup } from "./rows.js";
import { firstChild, isOpen, isShown, lastChild, previousSibling, shownFrom, state } from "./state.js";
import { endOf, ends, isParent, isWithin, levels, parents, pathTo } from "./tree.js";

/** @param {number} row */
function depthOf(row) {
  return levels[row] - (levels[state.top] ?? 0);
}

/**
 * @param {(row: number) => boolean} enters Whether a row's children are in the list.
 * @returns {import("./row-window.js").Walk & {last: () => number}}
 */
function outlineWalk(enters) {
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

export function outlineWindow() {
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
export function showFold(row) {
  const details = elementOf(row)?.nextElementSibling;
  if (!config.isComplete || state.filter || !(details instanceof HTMLDetailsElement)) return outlineView.refresh(row);
  details.open = isOpen(row);
  drawnFor = unfilteredState();
}

/** @type {import("./views.js").View} */
export const outlineView = {
  async refresh(anchor = -1) {
    const rowWindow = outlineWindow();
    const { list } = rowWindow;
    const wasShown = list.isConnected;
    const held = nearestVisible(
      anchor < 0 && wasShown && !state.filter && scrollY > 0 ? rowWindow.firstInSight : anchor,
    );
    if (state.filter && staticList.isConnected) scrollBeforeFilter = scrollY;
    list.classList.toggle("zoomed", state.top >= 0);
    const isStale = state.filter || drawnFor !== unfilteredState();
    if (!state.filter) drawnFor = unfilteredState();
    const isWhole = config.isComplete && !state.filter;
    const drawing =
      isStale &&
      (isWhole ? rowWindow.draw(held, Infinity, Infinity) : held < 0 ? rowWindow.draw() : rowWindow.redraw(held));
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
    return key === "ArrowRight" ? firstChild(visible) : visible === state.top ? -1 : parents[visible];
  },

  trailEnd: () => state.top,
};
