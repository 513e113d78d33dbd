// The table view: the folding tree in the first column, and a column for each field.

import { refresh } from "../../app/drawing.js";
import { changeEntry, currentAddress } from "../../app/history.js";
import { decorateText, decorators, elementOf, showCurrent } from "../../dom/drawn-rows.js";
import { all, make, stage, themed } from "../../dom/elements.js";
import { rowElement } from "../../dom/row-markup.js";
import { stickyHeight } from "../../dom/sticky-height.js";
import { toast } from "../../dom/toast.js";
import { config } from "../../model/config.js";
import { AUTHORS_ORDER, nearestOpen, openWalk, sortedOrder } from "../../model/open-walk.js";
import { pacer } from "../../model/pacing.js";
import { depthOf, isOpen, state } from "../../model/state.js";
import { isLoaded, recordOf } from "../../model/store.js";
import { say } from "../../model/strings.js";
import { isParent, parents } from "../../model/tree.js";
import { escapeHTML } from "../../text/markup.js";
import { FOLDING_VIEW } from "../folding-view.js";
import { Column } from "./column.js";
import { LineWindow } from "./line-window.js";
import "../../../styles/table.css";

const MOST_PRINTED_ROWS = 20_000;
/** A table this small is all drawn, so that find-in-page reaches every row. */
const WHOLE = { rows: 2000, cells: 12_000 };
const fieldColumns = (config.columns ?? []).map((facts, place) => new Column(facts, place));
const columns = [new Column(), ...fieldColumns];
const columnNames = new Set(fieldColumns.map(({ name }) => name));

/** What the address asks for, once its rows have loaded. */
let chosen = { key: "", sorted: /** @type {Column | undefined} */ (undefined), direction: 1, summed: new Set() };
let order = AUTHORS_ORDER;
const walk = openWalk(() => order);

const head = make("div", { className: "table-head" });
const body = make("div", { className: "table-body" });
const table = make("div", { className: "table" }, head, body);
const sumNotes = make("div", { className: "sum-notes" });
const isSmall = config.rowCount <= Math.min(WHOLE.rows, WHOLE.cells / columns.length);
const lineWindow = new LineWindow(body, walk, lineMarkup, isSmall);

/**
 * @param {Column} column
 * @param {string} value Its HTML.
 * @param {number} row
 */
function cellMarkup(column, value, row) {
  const sum = chosen.summed.has(column) ? column.sum(row) : "";
  const doubt = chosen.summed.has(column) ? escapeHTML(column.doubt(row)) : "";
  const flag = doubt && `<span class="flag" role="img" title="${doubt}" aria-label="${doubt}"></span>`;
  const parts = [
    value && `<div class="note" dir="auto">${flag}${value}</div>`,
    sum && `<b class="sum">${escapeHTML(sum)}</b>`,
  ];
  return `<div role="gridcell"${column.isNumeric ? ' class="numeric"' : ""}>${parts.join("")}</div>`;
}

/** @param {number} row */
function lineMarkup(row) {
  const { fields } = recordOf(row);
  // Fields that have no column of their own stay with the title.
  const others = fields.filter(({ name }) => !columnNames.has(name));
  const element = rowElement(row, others);
  element.setAttribute("role", "rowheader");
  if (isParent(row)) element.setAttribute("aria-expanded", String(isOpen(row)));
  const cells = fieldColumns.map((column) => {
    const values = fields.filter(({ name }) => name === column.name).map(({ value }) => value);
    return cellMarkup(column, values.join("<br>"), row);
  });
  return `<div role="row" aria-level="${depthOf(row) + 1}">${element.outerHTML}${cells.join("")}</div>`;
}

decorators.push((element, row) => {
  if (element.getAttribute("role") !== "rowheader") return;
  element.style.setProperty("--depth", String(depthOf(row)));
  for (const cell of all("[role=gridcell]", element.parentElement ?? element)) decorateText(cell, row);
});

/** @param {(parameters: URLSearchParams) => void} change */
async function choose(change) {
  const url = new URL(currentAddress());
  change(url.searchParams);
  changeEntry({ url: url.href });
  const focus = all("button", head).indexOf(/** @type {HTMLElement} */ (document.activeElement));
  await refresh();
  all("button", head)[focus]?.focus({ preventScroll: true });
}

/** @param {Column} column */
function headCell(column) {
  const [name, label] = [column.name ?? "", column.name ?? say("titleColumn")];
  const direction = chosen.sorted === column ? chosen.direction : 0;
  // Up, down, and back to the author's order.
  const sort = () =>
    choose((parameters) => {
      for (const key of ["sort", "reverse"]) parameters.delete(key);
      if (direction >= 0) parameters.set("sort", name);
      if (direction > 0) parameters.set("reverse", "1");
    });
  const sum = () =>
    choose((parameters) => {
      const others = parameters.getAll("sum").filter((other) => other !== name);
      parameters.delete("sum");
      for (const other of chosen.summed.has(column) ? others : [...others, name]) parameters.append("sum", other);
    });
  const cell = make("div", { className: column.isNumeric ? "numeric" : "" });
  cell.setAttribute("role", "columnheader");
  if (direction) cell.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
  if (column.isNumeric) {
    const title = say("sumColumn", { name });
    const button = make("button", { type: "button", className: "summing", title, onclick: sum }, "Σ");
    button.setAttribute("aria-label", title);
    button.setAttribute("aria-pressed", String(chosen.summed.has(column)));
    cell.append(button);
  }
  cell.append(make("button", { type: "button", className: "sorting", onclick: sort }, make("bdi", {}, label)));
  return cell;
}

function drawSumNotes() {
  const explained = [...chosen.summed].filter((column) => column.sumNotes.length);
  sumNotes.replaceChildren(
    ...explained.map(({ name, sumNotes }) => make("p", {}, make("b", {}, `Σ ${name}`), ` ${sumNotes.join(" ")}`)),
  );
}

function drawHead() {
  const names = make("div", {}, ...columns.map(headCell));
  names.setAttribute("role", "row");
  head.replaceChildren(names);
  if (!chosen.summed.size || state.top >= 0) return;
  const cells = fieldColumns.map((column) => cellMarkup(column, "", -1)).join("");
  head.insertAdjacentHTML(
    "beforeend",
    `<div role="row"><div role="gridcell">${escapeHTML(say("total"))}</div>${cells}</div>`,
  );
}

/** @returns {Promise<boolean>} Whether the order has changed. */
async function followChoices() {
  const read = () => {
    const parameters = new URL(currentAddress()).searchParams;
    return JSON.stringify([parameters.get("sort"), parameters.has("reverse"), parameters.getAll("sum")]);
  };
  const key = read();
  if (key === chosen.key) return false;
  const [sortedName, isReversed, summedNames] = JSON.parse(key);
  const sorted = columns.find(({ name }) => (name ?? "") === sortedName);
  const wanted = fieldColumns.filter(({ name, isNumeric }) => isNumeric && summedNames.includes(name));
  const [summed, direction] = [new Set(wanted.filter(({ canBeSummed }) => canBeSummed)), isReversed ? -1 : 1];
  const newOrder = sorted
    ? sortedOrder((parent) => sorted.sortedChildren(parent, direction, summed.has(sorted)))
    : AUTHORS_ORDER;
  const pace = pacer();
  table.setAttribute("aria-busy", "true");
  try {
    for (const column of [sorted, ...wanted]) {
      await column?.load();
      await pace();
    }
    // This sorts the first level, in a task of its own if that is long.
    newOrder.first(state.top);
    await pace();
  } finally {
    table.removeAttribute("aria-busy");
  }
  if (key !== read()) return followChoices();
  if (!wanted.every(({ canBeSummed }) => canBeSummed)) toast(say("mixedUnits"));
  const isReordered = sorted !== chosen.sorted || direction !== chosen.direction;
  chosen = { key, sorted, direction, summed };
  order = newOrder;
  return isReordered;
}

/** Rows are laid out one by one, so the columns' widths are settled beforehand, from the length of their values. */
function measure() {
  const widths = fieldColumns.map(({ name, letters, isNumeric }) => {
    const value = letters * 0.52 + (isNumeric ? 3.4 : 1.9);
    const label = (name ?? "").length * 0.48 + (isNumeric ? 4.2 : 2.6);
    return Math.min(Math.max(value, Math.min(label, 11), 4.5), 19);
  });
  table.style.setProperty("--fields", widths.map((width) => `minmax(0, ${width}fr)`).join(" "));
  table.style.setProperty("--fields-width", `${widths.reduce((sum, width) => sum + width, 0)}rem`);
  table.style.setProperty("--stuck", `${stickyHeight()}px`);
}

/** Fades the edge beyond which there are more columns, since a phone shows no scroll bar. */
function showOverflow() {
  table.classList.toggle("continues", Math.abs(head.scrollLeft) + head.clientWidth < head.scrollWidth - 2);
}

// One element cannot both scroll sideways and let its header stick to the window.
for (const [from, to] of [
  [head, body],
  [body, head],
]) {
  from.addEventListener("scroll", () => {
    if (Math.abs(to.scrollLeft - from.scrollLeft) >= 1) to.scrollLeft = from.scrollLeft;
    showOverflow();
  });
}
addEventListener("resize", measure);
table.setAttribute("role", "treegrid");
for (const group of [head, body]) group.setAttribute("role", "rowgroup");
table.setAttribute("aria-label", config.title);

/** @type {import("../../app/views.js").View} */
export const view = {
  ...FOLDING_VIEW,
  next: walk.next,
  place: () => (scrollY ? lineWindow.firstInSight : -1),
  firstInSight: () => lineWindow.firstInSight,

  async refresh(anchor = -1) {
    const isReordered = await followChoices();
    if (state.view !== "table") return;
    const keepsPlace = anchor < 0 && table.isConnected && scrollY > 0 && !state.filter;
    const held = isReordered ? -1 : nearestOpen(keepsPlace ? lineWindow.firstInSight : anchor);
    if (!table.isConnected) stage.replaceChildren(sumNotes, table);
    measure();
    drawSumNotes();
    drawHead();
    showOverflow();
    await lineWindow.draw(held);
    if (isReordered) scrollBy(0, Math.min(table.getBoundingClientRect().top - stickyHeight(), 0));
    showCurrent();
  },

  async show(row) {
    if (!elementOf(row)?.isConnected) await lineWindow.draw(row);
  },

  step(key, row) {
    const visible = nearestOpen(row);
    if (key === "Home") return walk.first();
    if (key === "End") return walk.last();
    if (visible < 0) return lineWindow.firstInSight;
    if (key === "ArrowUp") return walk.previous(visible);
    if (key === "ArrowDown") return walk.next(visible);
    if (key === "ArrowRight") return order.first(visible);
    return visible === state.top ? -1 : parents[visible];
  },

  print() {
    // Printing cannot wait for a download, so it stops at the first row that has not loaded.
    const rows = [];
    let row = walk.first();
    for (; row >= 0 && isLoaded(row) && rows.length < MOST_PRINTED_ROWS; row = walk.next(row)) rows.push(row);
    const paper = make("div", { className: "table-body", innerHTML: rows.map(lineMarkup).join("") });
    for (const [index, element] of all("[data-row]", paper).entries())
      element.style.setProperty("--depth", String(depthOf(rows[index])));
    themed("p", ".print-notice").hidden = row < 0;
    body.replaceWith(paper);
    addEventListener("afterprint", () => paper.replaceWith(body), { once: true });
    return true;
  },
};
