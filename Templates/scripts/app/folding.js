// Opening and closing rows.

import { actions } from "../dom/actions.js";
import { elementOf, rowAt } from "../dom/drawn-rows.js";
import { stage } from "../dom/elements.js";
import { announce } from "../dom/events.js";
import { ALL_LEVELS } from "../model/folds.js";
import { saveFolds } from "../model/saved-folds.js";
import { activeFolds, isOpen, state } from "../model/state.js";
import { idOf, loadRows } from "../model/store.js";
import { isParent, parents, pathTo } from "../model/tree.js";
import { redrawing, refresh } from "./drawing.js";
import { activeView } from "./views.js";

/**
 * @param {number} row The row, or -1 for the whole outline.
 * @param {boolean | number} fold Whether it is open, or how many levels are.
 */
async function setFold(row, fold) {
  const isDeep = typeof fold === "number";
  const verb = fold ? "expand" : "collapse";
  const detail = { id: row < 0 ? null : idOf(row), isDeep };
  if (!announce(`will-${verb}`, detail, elementOf(row))) return;
  activeFolds().set(detail.id ?? "", fold);
  saveFolds();
  const { showFold } = activeView();
  if (showFold && !isDeep) await redrawing(() => showFold(row));
  else await refresh(row);
  announce(`did-${verb}`, detail, elementOf(row));
}

/**
 * @param {number} row
 * @param {boolean} isDeep Whether its whole subtree goes the same way.
 */
export function toggleFold(row, isDeep = false) {
  if (!isParent(row)) return;
  const opens = !isOpen(row);
  if (isDeep) setFold(row, opens ? ALL_LEVELS : 0);
  else setFold(row, opens);
}

/** @param {number} count How many levels show, below the row zoomed into if there is one. */
export function showLevels(count) {
  setFold(state.top, state.top < 0 ? count - 1 : count);
}

/**
 * Opens what hides a row.
 * @param {number} row
 * @param {boolean} opensRow Whether the row itself opens too.
 * @returns {Promise<boolean>} Whether any fold changed.
 */
export async function openPathTo(row, opensRow) {
  const path = pathTo(opensRow && isParent(row) ? row : parents[row]);
  await loadRows(path);
  const closed = path.filter((step) => !isOpen(step));
  for (const step of closed) activeFolds().set(idOf(step), true);
  return closed.length > 0;
}

export function startFolding() {
  actions.expand = () => showLevels(ALL_LEVELS);
  actions.collapse = () => showLevels(1);
  actions.levels = (button) => showLevels(Number(button.value));
  // The browser opens a row by itself for find-in-page and for a link to a row inside it.
  const follow = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLDetailsElement) || !target.isConnected) return;
    const row = rowAt(target.previousElementSibling);
    if (row < 0 || elementOf(row)?.nextElementSibling !== target || !target.open || isOpen(row)) return;
    activeFolds().set(idOf(row), true);
    activeView().showFold?.(row);
  };
  stage.addEventListener("toggle", follow, true);
}
