// Keeps the reader's place in the history entry, for Back and reload. The browser cannot do it when the rows that
// were on the screen are not in the HTML.

import { enterLastColumn } from "./columns-view.js";
import { elementOf } from "./drawn.js";
import { outlineWindow } from "./outline-view.js";
import { config } from "./page.js";
import { state } from "./state.js";
import { idOf, loadRows } from "./store.js";
import { redrawing, setCurrent } from "./views.js";

function keepPlace() {
  const row =
    state.view !== "outline" ? state.current : config.isComplete || !scrollY ? -1 : outlineWindow().firstInSight;
  try {
    history.replaceState(row < 0 ? null : { row, id: idOf(row), top: elementOf(row)?.getBoundingClientRect().top }, "");
  } catch {
    // As for the address, the browser may refuse.
  }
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
  if (state.view !== "outline") setCurrent(place.row);
  await redrawing((view) => view.show(place.row));
  const element = elementOf(place.row);
  if (state.view === "outline") scrollBy(0, (element?.getBoundingClientRect().top ?? 0) - place.top);
  else element?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (state.view === "columns") enterLastColumn();
  return true;
}

export function startKeepingPlace() {
  if (!config.isComplete) history.scrollRestoration = "manual";
  addEventListener("scrollend", keepPlace);
  addEventListener("treepress:select", keepPlace);
}
