// What selection mode does. selection.js loads it when the reader first selects.

import { activeView } from "../../app/views.js";
import { actions, showPressed } from "../../dom/actions.js";
import { copyText } from "../../dom/clipboard.js";
import { decorators, elementOf, rowAt } from "../../dom/drawn-rows.js";
import { all, make, stage, themed } from "../../dom/elements.js";
import { announce } from "../../dom/events.js";
import { focusQuietly } from "../../dom/focus.js";
import { titleOf } from "../../dom/row-markup.js";
import { config } from "../../model/config.js";
import { idOf, loadRows } from "../../model/store.js";
import { say } from "../../model/strings.js";
import { ends, levels } from "../../model/tree.js";
import { isSelecting } from "./mode.js";
import { formats } from "./serialize.js";

const selectionBar = themed("div", ".selection-bar");
const selectionCount = themed("span", ".selection-count");
const formatChoice = themed("select", ".selection-bar select");

/** @type {Set<number>} */
const selected = new Set();
let lastPicked = -1;

/**
 * @param {HTMLElement} element
 * @param {number} row
 */
function showSelected(element, row) {
  element.classList.toggle("selected", selected.has(row));
  let box = element.querySelector(".pick");
  if (!isSelecting()) return box?.remove();
  if (!box) {
    box = make("input", { className: "pick", type: "checkbox", tabIndex: -1, ariaLabel: `Select ${titleOf(row)}` });
    element.prepend(box);
  }
  /** @type {HTMLInputElement} */ (box).checked = selected.has(row);
}

function showSelection() {
  for (const element of all("[data-row]", stage)) showSelected(element, rowAt(element));
  selectionCount.textContent = say("selectedCount", { count: selected.size });
  for (const button of all("[data-action=copy], [data-action=download]"))
    button.toggleAttribute("disabled", !selected.size);
}

/**
 * @param {number} row
 * @param {boolean} isRange Whether the rows since the last one picked are picked too.
 */
export async function pickRow(row, isRange) {
  if (isRange && lastPicked >= 0) {
    const { next } = activeView();
    const last = Math.max(row, lastPicked);
    for (let step = Math.min(row, lastPicked); step >= 0 && step < last; step = next(step)) selected.add(step);
    selected.add(last);
  } else if (!selected.delete(row)) {
    selected.add(row);
  }
  lastPicked = row;
  showSelection();
  await loadRows([...selected]);
  announce("select", { id: idOf(row), ids: [...selected].map(idOf) }, elementOf(row));
}

/** Starts afresh when the mode has gone on or off. */
export function showMode() {
  const isOn = isSelecting();
  selected.clear();
  lastPicked = -1;
  selectionBar.hidden = !isOn;
  showPressed("selecting", () => isOn);
  showSelection();
  focusQuietly(all("[data-row][tabindex='0']", stage)[0]);
}

async function selectedText() {
  const lines = [];
  let coveredUntil = 0;
  for (const top of Int32Array.from(selected).sort()) {
    if (top < coveredUntil) continue;
    coveredUntil = ends[top];
    for (let row = top; row < coveredUntil; row++) lines.push({ row, depth: levels[row] - levels[top] });
  }
  await loadRows(lines.map(({ row }) => row));
  return formats[formatChoice.value].write(lines);
}

decorators.push((element, row) => isSelecting() && showSelected(element, row));
// A list that was put aside, during a filter or in another view, comes back with old marks.
new MutationObserver(() => (isSelecting() || stage.querySelector(".pick")) && showSelection()).observe(stage, {
  childList: true,
});
actions.copy = async () => copyText(await selectedText(), say("copied"));
actions.download = async () => {
  const href = URL.createObjectURL(new Blob([await selectedText()]));
  make("a", { href, download: `${config.title}.${formats[formatChoice.value].suffix}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};
