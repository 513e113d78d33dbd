// Paper gets the opened outline or the filter's result, whatever view is on and however little of it is drawn.

import { activeView } from "../app/views.js";
import { html, make, stage, themed } from "../dom/elements.js";
import { visibleWalk } from "../dom/outline-walk.js";
import { RowWindow } from "../dom/row-window.js";
import { state } from "../model/state.js";
import { isLoaded } from "../model/store.js";

const MOST_PRINTED_ROWS = 20_000;
const printNotice = themed("p", ".print-notice");

export function startPrinting() {
  // Printing cannot wait for a download, so it stops at the first row that has not loaded.
  const loaded = (/** @type {number} */ row) => (isLoaded(row) ? row : -1);
  const walk = {
    ...visibleWalk,
    first: () => loaded(visibleWalk.first()),
    next: (/** @type {number} */ row) => loaded(visibleWalk.next(row)),
  };
  const paper = new RowWindow(make("ul", { className: "rows" }), walk);
  addEventListener("beforeprint", () => {
    if (paper.list.isConnected || activeView().print?.()) return;
    paper.draw(-1, 0, MOST_PRINTED_ROWS);
    printNotice.hidden = !paper.rows.length || visibleWalk.next(paper.rows[paper.rows.length - 1]) < 0;
    html.dataset.view = "outline";
    stage.after(paper.list);
    stage.classList.add("replaced-in-print");
  });
  addEventListener("afterprint", () => {
    paper.list.remove();
    printNotice.hidden = true;
    html.dataset.view = state.view;
    stage.classList.remove("replaced-in-print");
  });
}
