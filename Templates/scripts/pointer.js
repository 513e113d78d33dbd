// What a click or tap does.

import { elementOf, focusQuietly, rowAt } from "./drawn.js";
import { setQuery } from "./filter.js";
import { activeView } from "./lib/active-view.js";
import { followTrail } from "./navigation.js";
import { actions, closest, config, themed } from "./page.js";
import { isSelecting, pick } from "./selection.js";
import { isParent } from "./tree.js";
import { announceCurrent, goTo, setCurrent } from "./views.js";

const PROSE = `.rows :not(.linked) > .note,
  :is(.tp-plain-lists .rows .row:not(.heading), .tp-article .row:has(> h1)):has(+ [open])`;

export const menu = themed("details", ".menu");

/**
 * Does what a click on a row, or Enter, means in the view that is on.
 * @param {number} row
 * @param {boolean} isDeep
 */
export async function activate(row, isDeep) {
  await activeView().activate(row, isDeep);
}

/** @param {MouseEvent} event */
function clickRow(event) {
  const { target } = event;
  const row = rowAt(target);
  if (row < 0 || closest(target, "a, button, .text details")) return;
  const isControl = closest(target, "summary") !== null;
  if (isControl) event.preventDefault();
  const picks = isSelecting() && !isControl && (activeView().folds || !isParent(row) || closest(target, ".pick"));
  const selection = getSelection();
  if (!isControl && !picks && selection?.toString() && selection.containsNode(/** @type {Node} */ (target), true))
    return;
  if (picks || activeView().folds) {
    if (setCurrent(row) && !picks) announceCurrent(row);
    if (!isControl) focusQuietly(elementOf(row));
  }
  if (picks) {
    selection?.removeAllRanges();
    pick(row, event.shiftKey);
  } else if (!(config.isProse && !isControl && closest(target, PROSE))) {
    // The text of a Markdown page is for reading, and a stray click must not fold it away.
    activate(row, event.altKey);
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
