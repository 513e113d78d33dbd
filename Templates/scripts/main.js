// The build joins this and all that it imports into one script.

import { filterBox, startFilter } from "./filter.js";
import { startFolding } from "./folding.js";
import { startKeyboard } from "./keyboard.js";
import { recall } from "./memory.js";
import { followAddress, startNavigation } from "./navigation.js";
import { adoptStaticRows } from "./outline-view.js";
import { announce, config, make } from "./page.js";
import { startKeepingPlace } from "./place.js";
import { startPointer } from "./pointer.js";
import { startPrinting } from "./print.js";
import { startRowTools } from "./row-tools.js";
import { startSelection } from "./selection.js";
import { loadPart } from "./store.js";

/** What the address or a quick reader asks of a long page can be on its way while the page starts. */
function anticipate() {
  if (!config.lookup) return;
  document.head.append(make("link", { rel: "preload", as: "script", href: config.lookup }));
  return import("./search/answers.js").then((loaded) => loaded.anticipate(filterBox.value)).catch(() => {});
}

async function start() {
  // Until the shape has come, the rows in the HTML fold by themselves.
  if (!("shape" in config.parts)) {
    await new Promise((painted) => setTimeout(painted));
    // Reading the shape would hold up the first request, and can as well be done while that is out.
    if (location.search + location.hash + filterBox.value) await anticipate();
    else filterBox.addEventListener("input", anticipate, { once: true });
    await Promise.all([loadPart("shape"), loadPart("top")]);
    filterBox.removeEventListener("input", anticipate);
  }
  recall();
  adoptStaticRows();
  for (const feature of [
    startFolding,
    startFilter,
    startNavigation,
    startSelection,
    startRowTools,
    startPointer,
    startKeyboard,
    startPrinting,
    startKeepingPlace,
  ]) {
    feature();
  }
  if (!config.isProse) addEventListener("scroll", () => import("./lib/context.js").catch(() => {}), { once: true });
  await followAddress(filterBox.value);
  announce("ready", {});
}

start();
