// The columns view: one column for each level on the way to the current row.

import { goTo } from "../../app/current-row.js";
import { addEntry } from "../../app/history.js";
import { decorateText, elementOf, showCurrent } from "../../dom/drawn-rows.js";
import { all, html, make, stage } from "../../dom/elements.js";
import { focusQuietly } from "../../dom/focus.js";
import { rowMarkup, titleOf } from "../../dom/row-markup.js";
import { RowWindow } from "../../dom/row-window.js";
import { firstChild, nextSibling, state } from "../../model/state.js";
import { loadRows, recordOf } from "../../model/store.js";
import { say } from "../../model/strings.js";
import { isParent, parents, pathTo } from "../../model/tree.js";
import { SIBLINGS_VIEW, shownPath, siblingWalk, stepAmongSiblings } from "../siblings.js";
import { MatchList } from "./match-list.js";
import "../../../styles/columns.css";

/** The trail leads to the columns before these. */
const MOST_COLUMNS = 8;
/** Until the reader chooses, this many columns are opened for them, each from among the first few cells. */
const FIRST_COLUMNS = 3;
const FIRST_CELLS = 8;

const board = make("div", { className: "columns" });
/** @type {Map<number, {element: HTMLElement, cells: RowWindow}>} */
const columns = new Map();
/** @type {MatchList | null} */
let matches = null;

/** Whether only one column shows at a time. */
function isNarrow() {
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
  // An outline is often named after its only root, which is the first cell.
  const isRepeat = parent < 0 && titleOf(0) === titleOf(-1);
  const head = make("div", { className: "column-head" }, make("bdi", {}, isRepeat ? say("top") : titleOf(parent)));
  if (parent !== state.top) {
    const back = make("button", { className: "column-back", type: "button", value: String(parent) }, say("back"));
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

/** The rows whose columns show. */
function openedPath() {
  const path = [state.top, ...shownPath()];
  if (path.length > 1) return path.slice(-MOST_COLUMNS);
  const { matches: isPhone } = matchMedia("(max-width: 40rem)");
  while (path.length < FIRST_COLUMNS) {
    let row = firstChild(path[path.length - 1]);
    // A phone shows only the last column, so it passes over none that offers a choice.
    if (row < 0 || (isPhone && nextSibling(row) >= 0)) break;
    for (let cell = 1; cell < FIRST_CELLS && row >= 0 && !isParent(row); cell++) row = nextSibling(row);
    if (row < 0 || !isParent(row)) break;
    path.push(row);
  }
  return path;
}

async function drawColumns() {
  await loadRows(openedPath());
  if (state.view !== "columns") return;
  const path = openedPath();
  if (!board.isConnected) stage.replaceChildren(board);
  for (const [parent, { element }] of columns) {
    if (path.includes(parent)) continue;
    element.remove();
    columns.delete(parent);
  }
  const drawings = path.map(async (parent, index) => {
    const column = columns.get(parent) ?? makeColumn(parent);
    // A column that stays is not moved, which would lose its scroll position.
    if (!columns.has(parent)) board.insertBefore(column.element, board.children[index + (matches ? 1 : 0)]);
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
  await Promise.all([...drawings, matches?.showCurrent()]);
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
function enterLastColumn() {
  scrollToLastColumn();
  return isNarrow() ? all(".last .column-body", board)[0] : (elementOf(state.current) ?? undefined);
}

function trailEnd() {
  return shownPath().at(-1) ?? state.top;
}

/** @type {import("../../app/views.js").View} */
export const view = {
  ...SIBLINGS_VIEW,
  followsLinks: false,
  trailEnd,
  followStep: (row) => goTo(row > state.top ? row : pathTo(trailEnd(), row)[0]),
  settle: enterLastColumn,
  async activate(row) {
    // On a phone each column is a screen of its own, which Back should leave.
    if (isNarrow()) addEntry({});
    await goTo(row);
    focusQuietly(enterLastColumn());
  },
  async refresh() {
    columns.clear();
    matches = (state.filter?.count ?? 0) > 1 ? new MatchList() : null;
    board.replaceChildren(matches?.element ?? "");
    await drawColumns();
    if (!matches) scrollToLastColumn();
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
};
