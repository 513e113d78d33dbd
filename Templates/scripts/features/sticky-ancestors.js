// Keeps the ancestors of the top row in sight. The entry loads this when the reader first scrolls.

import { goTo } from "../app/current-row.js";
import { elementOf, rowAt } from "../dom/drawn-rows.js";
import { closest, html, make, stage } from "../dom/elements.js";
import { titleOf } from "../dom/row-markup.js";
import { stickyHeight } from "../dom/sticky-height.js";
import { state } from "../model/state.js";
import { isLoaded, loadRows } from "../model/store.js";
import { pathTo } from "../model/tree.js";
import "../../styles/context.css";

/** The height of a line, as in context.css. */
const LINE = 26;
// The rows themselves are where a keyboard or a screen reader finds their ancestors.
const bar = make("div", { className: "tp-context", ariaHidden: "true", hidden: true });
let shown = "";
let isScheduled = false;

/**
 * The path to the row at a height on the screen, without what the page's heading already says.
 * @param {number} x
 * @param {number} y
 */
function pathAt(x, y) {
  const hit = document.elementsFromPoint(x, y).find((element) => stage.contains(element));
  const row = rowAt(closest(hit ?? null, "li, [role=row]")?.querySelector("[data-row]") ?? null);
  const path = pathTo(row, Math.max(state.top, 0) - 1);
  return path[0] === 0 && titleOf(0) === titleOf(-1) && isLoaded(0) ? path.slice(1) : path;
}

/**
 * Each line takes the next ancestor of the row just under it, if that has scrolled away. The last takes all the rest.
 * @param {number} x
 * @param {number} top
 */
function chooseLines(x, top) {
  const current = elementOf(state.current)?.getBoundingClientRect().top ?? -1;
  // The row that the reader was taken to is never covered.
  const room = current >= top + LINE ? Math.floor((current - top) / LINE) : Infinity;
  const most = Math.min(room, innerHeight < 600 ? 2 : 4);
  /** @type {number[][]} */
  const lines = [];
  while (lines.length < most) {
    const y = top + lines.length * LINE;
    const path = pathAt(x, y + LINE + 1).slice(0, -1);
    const edge = lines.length + 1 < most ? y : y + LINE;
    const gone = path.filter((row) => (elementOf(row)?.getBoundingClientRect().top ?? -1) < edge);
    if (gone.length <= lines.length || lines.some(([row], depth) => path[depth] !== row)) break;
    lines.push(gone.slice(lines.length, lines.length + 1 < most ? lines.length + 1 : undefined).slice(-4));
  }
  return lines;
}

function update() {
  isScheduled = false;
  const box = (stage.lastElementChild ?? stage).getBoundingClientRect();
  const top = stickyHeight(".tp-header, .toolbar, .table-head");
  const isOn = ["outline", "table"].includes(state.view) && box.top < top && box.bottom > top + 6 * LINE;
  const lines = isOn ? chooseLines(html.dir === "rtl" ? box.left + 24 : box.right - 24, top) : [];
  bar.hidden = !lines.length;
  Object.assign(bar.style, { top: `${top}px`, left: `${box.left}px`, width: `${box.width}px` });
  if (!lines.flat().every(isLoaded)) return void loadRows(lines.flat()).then(schedule);
  if (shown === lines.join(";")) return;
  shown = lines.join(";");
  /** @param {number} row */
  const step = (row) => make("bdi", { onclick: () => goTo(row) }, titleOf(row));
  bar.replaceChildren(...lines.map((rows) => make("div", {}, ...rows.map(step))));
}

function schedule() {
  if (!isScheduled) requestAnimationFrame(update);
  isScheduled = true;
}

stage.after(bar);
for (const type of ["scroll", "resize", "treepress:select", "treepress:did-collapse"]) addEventListener(type, schedule);
new MutationObserver(schedule).observe(stage, { childList: true, subtree: true });
schedule();
