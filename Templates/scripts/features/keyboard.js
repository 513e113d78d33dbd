// What the keys do. Anything with Ctrl, Command or Alt stays the browser's, but for K in a site.

import { goTo, setCurrent } from "../app/current-row.js";
import { filterBox } from "../app/filter-box.js";
import { showLevels, toggleFold } from "../app/folding.js";
import { zoomTo } from "../app/navigation.js";
import { activeView } from "../app/views.js";
import { actions } from "../dom/actions.js";
import { elementOf, rowAt } from "../dom/drawn-rows.js";
import { all, closest, html, stage, themed } from "../dom/elements.js";
import { config } from "../model/config.js";
import { isOpen, state } from "../model/state.js";
import { isParent, parents } from "../model/tree.js";
import { menu } from "./pointer.js";
import { copyLink } from "./row-tools.js";
import { setQuery, stepThroughMatches } from "./search/filter.js";
import { hasSiteSearch, searchSite } from "./search/site-search.js";
import { isSelecting } from "./selection/mode.js";
import { pick, toggleSelecting } from "./selection/selection.js";

/** @typedef {(() => unknown) | false} Command False leaves the key to the browser. */

const helpDialog = themed("dialog", ".help");

/** @type {Record<string, string>} */
const MIRRORED_KEYS = { ArrowLeft: "ArrowRight", ArrowRight: "ArrowLeft" };

/**
 * @param {string} key
 * @param {number} row
 */
function move(key, row) {
  const view = activeView();
  const foldsRow = view.folds && row >= 0 && isParent(row) && key === (isOpen(row) ? "ArrowLeft" : "ArrowRight");
  return foldsRow ? toggleFold(row) : goTo(view.step(key, row));
}

/**
 * @param {KeyboardEvent} event
 * @returns {Command}
 */
function commandInFilter({ key, shiftKey }) {
  if (key === "Enter") return () => stepThroughMatches(shiftKey ? -1 : 1);
  if (key === "ArrowDown") return () => (state.target < 0 ? move("Home", -1) : goTo(state.target));
  return false;
}

/**
 * For an arrow, Home or End.
 * @param {KeyboardEvent} event
 * @param {number} row
 * @returns {Command}
 */
function movingCommand({ key, shiftKey, target }, row) {
  // Until a row has the focus, these scroll a page of prose. They always scroll code and tables.
  const isReading = config.isProse && !stage.contains(/** @type {Node} */ (target));
  if (shiftKey || isReading || closest(target, "pre, table, .menu[open]")) return false;
  const meant = html.dir === "rtl" ? (MIRRORED_KEYS[key] ?? key) : key;
  return () => {
    setCurrent(row);
    move(meant, row);
  };
}

/**
 * @param {KeyboardEvent} event
 * @returns {Command}
 */
function commandOnRows(event) {
  const { key, shiftKey, target } = event;
  const focusedRow = rowAt(target);
  const row = focusedRow < 0 ? state.current : focusedRow;
  if (/^(Arrow|Home|End)/.test(key)) return movingCommand(event, row);
  if (/^[1-9]$/.test(key)) return activeView().folds && (() => showLevels(Number(key)));
  if (key === "Z") return state.top >= 0 && (() => zoomTo(parents[state.top]));
  if (row < 0) return false;
  if (key === "z") return () => zoomTo(row);
  if (key === "c") return () => copyLink(row);
  if (target !== elementOf(row)) return false;
  if (key === " ") return isSelecting() && (() => pick(row, shiftKey));
  if (key !== "Enter") return false;
  const [link] = all("a[href]", /** @type {HTMLElement} */ (target));
  if (link && !isParent(row) && activeView().followsLinks) return () => link.click();
  return () => activeView().activate(row, false);
}

/** @param {boolean} searchesSite */
function enterBox(searchesSite) {
  filterBox.focus();
  filterBox.select();
  if (searchesSite) searchSite();
}

/** @returns {Command} */
function escapeCommand() {
  if (menu.open) return () => menu.querySelector("summary")?.click();
  if (filterBox.value) return () => setQuery("");
  return isSelecting() && toggleSelecting;
}

/**
 * @param {KeyboardEvent} event
 * @returns {Command}
 */
function commandFor(event) {
  const { key, target } = event;
  // Safari ends a composition before it sends the Enter that ended it, which only this code then gives away.
  const isComposing = event.isComposing || event.keyCode === 229;
  const isSearchKey = key === "k" && (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey;
  if (isSearchKey && hasSiteSearch && !helpDialog.open) return () => enterBox(true);
  if (event.ctrlKey || event.metaKey || event.altKey || isComposing || helpDialog.open) return false;
  if (key === "Escape") return escapeCommand();
  if (target === filterBox) return commandInFilter(event);
  if (closest(target, "input:not(.pick), select, textarea, [contenteditable]")) return false;
  if (key === "?") return () => helpDialog.showModal();
  if (key !== "/") return commandOnRows(event);
  return () => enterBox(hasSiteSearch && !state.query && !config.filtersFirst);
}

export function startKeyboard() {
  actions.help = () => helpDialog.showModal();
  helpDialog.addEventListener("click", ({ target, offsetX, offsetY }) => {
    const isOutside =
      offsetX < 0 || offsetY < 0 || offsetX > helpDialog.clientWidth || offsetY > helpDialog.clientHeight;
    if (target === helpDialog && isOutside) helpDialog.close();
  });
  document.addEventListener("keydown", (event) => {
    const command = !event.defaultPrevented && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
