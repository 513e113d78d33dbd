// The tie between a drawn element and its row, and the look that state gives it.

import { MATCH } from "../model/search/matches.js";
import { state } from "../model/state.js";
import { idOf } from "../model/store.js";
import { all, closest, stage } from "./elements.js";
import { linkTags, markMatchedText } from "./highlight.js";

/** @type {WeakMap<Element, number>} */
const rowsByElement = new WeakMap();

/**
 * What features do to each row as it is drawn.
 * @type {((element: HTMLElement, row: number) => void)[]}
 */
export const decorators = [];

/**
 * @param {HTMLElement} element
 * @param {number} row
 */
export function decorateText(element, row) {
  linkTags(element);
  if (state.filter && state.filter.marks[row] & MATCH) markMatchedText(element, state.filter.terms, state.filter.tags);
}

/**
 * @param {HTMLElement} element
 * @param {number} row
 */
export function register(element, row) {
  rowsByElement.set(element, row);
  decorateText(element, row);
  for (const decorate of decorators) decorate(element, row);
}

/**
 * The row that an event or element belongs to, or -1.
 * @param {EventTarget | null} target
 */
export function rowAt(target) {
  const element = closest(target, "[data-row]") ?? closest(target, "summary")?.parentElement?.previousElementSibling;
  return (element && rowsByElement.get(element)) ?? -1;
}

/** @param {number} row */
export function elementOf(row) {
  return row < 0 ? null : document.getElementById(idOf(row));
}

/** Moves the marks of the current and target rows. Tab reaches the current row, or else the first. */
export function showCurrent() {
  for (const element of all(".current, .target, [data-row][tabindex='0']", stage)) {
    element.classList.remove("current", "target");
    element.tabIndex = -1;
  }
  const current = elementOf(state.current);
  current?.classList.add("current");
  elementOf(state.target)?.classList.add("target");
  (current ?? stage.querySelector("[data-row]"))?.setAttribute("tabindex", "0");
}
