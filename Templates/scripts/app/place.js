// Keeps the reader's place in the history entry, for Back and reload. The browser cannot do it when the rows that
// were on the screen are not in the HTML.

import { elementOf } from "../dom/drawn-rows.js";
import { closest, html } from "../dom/elements.js";
import { config } from "../model/config.js";
import { idOf, loadRows } from "../model/store.js";
import { setCurrent } from "./current-row.js";
import { redrawing } from "./drawing.js";
import { changeEntry, flushEntry } from "./history.js";
import { activeView } from "./views.js";

/** Scrolling has ended after this many quiet milliseconds. Safari before 26.2 has no `scrollend`. */
const SCROLL_PAUSE = 100;
let scrollTimer = 0;

function forgetScroll() {
  clearTimeout(scrollTimer);
  scrollTimer = 0;
}

function keepPlace() {
  forgetScroll();
  const row = activeView().place();
  history.scrollRestoration = config.isComplete && row < 0 ? "auto" : "manual";
  changeEntry({ state: row < 0 ? null : { row, id: idOf(row), top: elementOf(row)?.getBoundingClientRect().top } });
}

/**
 * @param {{row: number, id: string, top: number} | null} place
 * @returns {Promise<boolean>} Whether there was a place to return to.
 */
export async function returnToPlace(place) {
  if (!place || place.row >= config.rowCount) return false;
  await loadRows([place.row]);
  // The outline may have been built again since.
  if (idOf(place.row) !== place.id) return false;
  if (!activeView().folds) setCurrent(place.row);
  await redrawing((view) => view.show(place.row));
  const element = elementOf(place.row);
  if (activeView().folds) scrollBy(0, (element?.getBoundingClientRect().top ?? 0) - place.top);
  else element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  activeView().settle?.();
  return true;
}

/** The bars stand in the page's scroll padding, so the browser would scroll to bring their focus or caret out of it. */
function dropPaddingForAFrame() {
  html.style.scrollPaddingTop = "0";
  requestAnimationFrame(() => html.style.removeProperty("scroll-padding-top"));
}

/** @param {Event & {key?: string}} event */
function holdStill({ target, type, key }) {
  const movesInBar = (key === "Tab" || type === "beforeinput") && closest(target, ".toolbar, .tp-header");
  if (key === "/" || movesInBar) dropPaddingForAFrame();
}

/** WebKit brings a page back from its cache at the top, if the page has said that it restores the scroll itself. */
function keepScrollInCache() {
  let leftAt = 0;
  addEventListener("pagehide", () => {
    leftAt = scrollY;
  });
  addEventListener("pageshow", ({ persisted }) => {
    if (!persisted || history.scrollRestoration === "auto") return;
    scrollTo(scrollX, leftAt);
    // It reveals the caret at the end of the first frame.
    requestAnimationFrame(dropPaddingForAFrame);
  });
}

export function startKeepingPlace() {
  addEventListener("keydown", holdStill, true);
  addEventListener("beforeinput", holdStill);
  if (!config.isComplete) history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    forgetScroll();
    scrollTimer = setTimeout(keepPlace, SCROLL_PAUSE);
  });
  const beforeLeaving = (/** @type {Event} */ { target }) => {
    // A link may be followed before the scroll that led to it has been reported.
    if (scrollTimer || closest(target, "a[href]")) keepPlace();
    flushEntry();
  };
  addEventListener("click", beforeLeaving, true);
  addEventListener("pagehide", beforeLeaving);
  addEventListener("popstate", forgetScroll);
  addEventListener("treepress:select", keepPlace);
  keepScrollInCache();
}
