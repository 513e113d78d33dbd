// The script of every page that has rows.

import { filterBox } from "../app/filter-box.js";
import { startFolding } from "../app/folding.js";
import { followAddress, startNavigation } from "../app/navigation.js";
import { startKeepingPlace } from "../app/place.js";
import { registerViews } from "../app/views.js";
import { announce } from "../dom/events.js";
import { reportLoadFailure } from "../dom/toast.js";
import { startEmbedded } from "../features/embedded-page.js";
import { startKeyboard } from "../features/keyboard.js";
import { startPointer } from "../features/pointer.js";
import { startPrinting } from "../features/print.js";
import { startRowTools } from "../features/row-tools.js";
import { startFilter } from "../features/search/filter.js";
import { likelyParts, preloadAnswer } from "../features/search/long-page.js";
import { startSelection } from "../features/selection/selection.js";
import { config } from "../model/config.js";
import { isEmbedded } from "../model/embedded.js";
import { restoreFolds } from "../model/saved-folds.js";
import { loadPart, storeHooks } from "../model/store.js";
import { adoptStaticRows, outlineView } from "../views/outline.js";

/** Until the shape has come, the rows in the HTML fold by themselves. */
async function loadShape() {
  await new Promise((painted) => setTimeout(painted));
  // Reading the shape would hold up the first request, and can as well be done while that is out.
  if (location.search || location.hash || filterBox.value) await preloadAnswer();
  else filterBox.addEventListener("input", preloadAnswer, { once: true });
  await Promise.all([loadPart("shape"), loadPart("top")]);
  filterBox.removeEventListener("input", preloadAnswer);
}

async function start() {
  if (!("shape" in config.parts)) await loadShape();
  restoreFolds();
  adoptStaticRows();
  startFolding();
  startFilter();
  startNavigation();
  startSelection();
  startRowTools();
  startPointer();
  startKeyboard();
  startPrinting();
  startKeepingPlace();
  if (!config.isProse) {
    addEventListener("scroll", () => import("../features/sticky-ancestors.js").catch(() => {}), { once: true });
  }
  await followAddress(true);
  announce("ready", {});
}

storeHooks.onLoadFailure = reportLoadFailure;
storeHooks.likelyParts = likelyParts;
registerViews(outlineView, {
  columns: () => import("../views/columns/columns.js"),
  chain: () => import("../views/chain.js"),
  table: () => import("../views/table/table.js"),
  map: () => import("../views/map/map.js"),
});
if (isEmbedded) startEmbedded();
start();
