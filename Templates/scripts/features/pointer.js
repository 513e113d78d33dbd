// What a click or tap does.

import { announceCurrent, goTo, setCurrent } from "../app/current-row.js";
import { followTrail } from "../app/navigation.js";
import { activeView } from "../app/views.js";
import { actions } from "../dom/actions.js";
import { elementOf, rowAt } from "../dom/drawn-rows.js";
import { closest, themed } from "../dom/elements.js";
import { focusQuietly } from "../dom/focus.js";
import { config } from "../model/config.js";
import { isParent } from "../model/tree.js";
import { setQuery } from "./search/filter.js";
import { isSelecting } from "./selection/mode.js";
import { pick } from "./selection/selection.js";

const PROSE = `.rows :not(.linked) > .note,
  :is(.tp-plain-lists .rows .row:not(.heading), .tp-article .row:has(> h1)):has(+ [open])`;

export const menu = themed("details", ".menu");

/** @param {MouseEvent} event */
function clickRow(event) {
  const { target } = event;
  const row = rowAt(target);
  if (row < 0 || closest(target, "a, button, .text details")) return;
  const isControl = closest(target, "summary") !== null;
  if (isControl) event.preventDefault();
  const picks = isSelecting() && !isControl && (activeView().folds || !isParent(row) || closest(target, ".pick"));
  const selection = getSelection();
  const selectsText = selection?.toString() && selection.containsNode(/** @type {Node} */ (target), true);
  if (selectsText && !isControl && !picks) return;
  if (picks || activeView().folds) {
    if (setCurrent(row) && !picks) announceCurrent(row);
    if (!isControl) focusQuietly(elementOf(row));
  }
  if (picks) {
    selection?.removeAllRanges();
    pick(row, event.shiftKey);
  } else if (!(config.isProse && !isControl && closest(target, PROSE))) {
    // The text of a Markdown page is for reading, and a stray click must not fold it away.
    activeView().activate(row, event.altKey);
  }
}

export function startPointer() {
  actions.back = (button) => goTo(Number(button.value));
  document.addEventListener("click", (event) => {
    const { target } = event;
    const button = closest(target, "button[data-action]");
    if (menu.open && (button || !closest(target, ".menu"))) {
      if (menu.contains(document.activeElement)) menu.querySelector("summary")?.focus();
      menu.open = false;
    }
    if (button instanceof HTMLButtonElement) return actions[button.dataset.action ?? ""]?.(button);
    const link = event.ctrlKey || event.metaKey || event.shiftKey ? null : closest(target, "a.tag, a[data-step]");
    if (!link) return clickRow(event);
    event.preventDefault();
    return link.dataset.step ? followTrail(Number(link.dataset.step)) : setQuery(`"${link.textContent}"`, true);
  });
}
