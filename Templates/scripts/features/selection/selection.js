// Selection mode: pick rows in any view, then copy or download them with their descendants.

import { actions } from "../../dom/actions.js";
import { html } from "../../dom/elements.js";
import { reportLoadFailure } from "../../dom/toast.js";

async function loadSelecting() {
  try {
    return await import("./selecting.js");
  } catch {
    html.classList.remove("selecting");
    reportLoadFailure();
  }
}

/**
 * @param {number} row
 * @param {boolean} isRange Whether the rows since the last one picked are picked too.
 */
export async function pick(row, isRange) {
  await (await loadSelecting())?.pickRow(row, isRange);
}

export async function toggleSelecting() {
  html.classList.toggle("selecting");
  (await loadSelecting())?.showMode();
}

export function startSelection() {
  actions.selecting = toggleSelecting;
}
