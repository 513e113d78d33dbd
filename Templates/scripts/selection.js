// Selection mode: pick rows in any view, then copy or download them with their descendants.

import { say } from "./lib/strings.js";
import { actions, html, toast } from "./page.js";

export function isSelecting() {
  return html.classList.contains("selecting");
}

async function loadSelecting() {
  try {
    return await import("./lib/selecting.js");
  } catch {
    html.classList.remove("selecting");
    toast(say("loadFailed"));
  }
}

/**
 * @param {number} row
 * @param {boolean} isRange Whether the rows since the last one picked are picked too.
 */
export async function pick(row, isRange) {
  await (await loadSelecting())?.pick(row, isRange);
}

export async function toggleSelecting() {
  html.classList.toggle("selecting");
  (await loadSelecting())?.showMode();
}

export function startSelection() {
  actions.selecting = toggleSelecting;
}
