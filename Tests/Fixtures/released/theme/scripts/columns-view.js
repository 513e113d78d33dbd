// The columns view: one column for each level on the way to the current row.

import { decorateText, elementOf, showCurrent } from "./drawn.js";
import { all, html, make, stage } from "./page.js";
import { RowWindow } from "./row-window.js";
import { rowMarkup, titleOf } from "./rows.js";
import { shownPath, siblingWalk, stepAmongSiblings } from "./siblings.js";
import { firstChild, state } from "./state.js";
import { loadRows, recordOf } from "./store.js";
import { parents } from "./tree.js";

/** The trail leads to the columns before these. */
const MOST_COLUMNS = 8;

const board = make("div", { className: "columns" });
/** @type {Map<number, {element: HTMLElement, cells: RowWindow}>} */
const columns = new Map();

/** Whether only one column shows at a time. */
export function isNarrow() {
  return (board.firstElementChild?.clientWidth ?? 0) >= board.clientWidth - 1;
}

/**
 * All of a row, as a copy that gives up the hooks of the row's own cell.
 * @param {number} row
 */
function detailOf(row) {
  const [original] = all("[data-row]", make("ul", { innerHTML: rowMarkup(row, { isWhole: true }).join("") }));
  const detail = make("div", { className: "detail" }, ...original.childNodes);
  detail.querySelector(".count")?.remove();
  decorateText(detail, row);
  return detail;
}

/** @param {number} parent */
function makeColumn(parent) {
  const head = make("div", { className: "column-head" }, make("bdi", {}, titleOf(parent)));
  if (parent !== state.top) {
    const back = make("button", { className: "column-back", type: "button", value: String(parent) }, "Back");
    back.dataset.action = "back";
    head.prepend(back);
  }
  const body = make("div", { className: "column-body", tabIndex: 0, role: "group", ariaLabel: titleOf(parent) });
  const list = make("ul", { className: "cells" });
  const hasCells = firstChild(parent) >= 0;
  if (parent >= 0) {
    const { note, link, feed, page, fields, title } = recordOf(parent);
    if (!hasCells || note || link || feed || page || fields.length || title.includes("<a "))
      body.append(detailOf(parent));
  }
  if (hasCells) body.append(list);
  const element = make("div", { className: "column" }, head, body);
  return { element, cells: new RowWindow(list, siblingWalk(parent), body) };
}

async function drawColumns() {
  await loadRows([state.top, ...shownPath().slice(-MOST_COLUMNS)]);
  if (state.view !== "columns") return;
  const path = [state.top, ...shownPath()].slice(-MOST_COLUMNS);
  if (!board.isConnected) stage.replaceChildren(board);
  for (const [parent, { element }] of columns) {
    if (path.includes(parent)) continue;
    element.remove();
    columns.delete(parent);
  }
  const drawings = path.map(async (parent, index) => {
    const column = columns.get(parent) ?? makeColumn(parent);
    // A column that stays is not moved, which would lose its scroll position.
    if (!columns.has(parent)) board.insertBefore(column.element, board.children[index]);
    const isNew = !columns.has(parent);
    columns.set(parent, column);
    column.element.classList.toggle("last", index === path.length - 1);
    const chosen = path[index + 1] ?? -1;
    const isMissing = chosen >= 0 && !column.cells.elements.has(chosen);
    if (isNew || isMissing) await column.cells.draw(chosen);
    for (const cell of all(".chosen", column.element)) cell.classList.remove("chosen");
    const cell = column.cells.elements.get(chosen);
    cell?.classList.add("chosen");
    if (isMissing && cell?.offsetParent)
      column.cells.scroller?.scrollBy(
        0,
        cell.getBoundingClientRect().top - board.getBoundingClientRect().top - board.clientHeight / 2,
      );
  });
  await Promise.all(drawings);
  showCurrent();
  if (!isNarrow()) scrollToLastColumn();
}

function scrollToLastColumn() {
  board.scrollLeft = html.dir === "rtl" ? -board.scrollWidth : board.scrollWidth;
}

/**
 * On a phone, moves on to the column that the current row has opened.
 * @returns {HTMLElement | undefined} What should have the focus there.
 */
export function enterLastColumn() {
  scrollToLastColumn();
  return isNarrow() ? all(".last .column-body", board)[0] : (elementOf(state.current) ?? undefined);
}

/** @type {import("./views.js").View} */
export const columnsView = {
  async refresh() {
    columns.clear();
    board.replaceChildren();
    await drawColumns();
    scrollToLastColumn();
  },
  show: drawColumns,
  step(key) {
    const row = shownPath().at(-1);
    return stepAmongSiblings(key, row === undefined ? state.top : parents[row], [
      "ArrowUp",
      "ArrowDown",
      "ArrowLeft",
      "ArrowRight",
    ]);
  },
  trailEnd: () => shownPath().at(-1) ?? state.top,
};
