// The zoom and copy-link buttons. One pair serves every row, by moving to the one that is pointed at or focused.

import { hashOf } from "../app/address.js";
import { zoomTo } from "../app/navigation.js";
import { actions } from "../dom/actions.js";
import { copyText } from "../dom/clipboard.js";
import { rowAt } from "../dom/drawn-rows.js";
import { closest, stage, themed } from "../dom/elements.js";
import { say } from "../model/strings.js";

const rowTools = themed("template", ".row-tools-template").content.firstElementChild;

/** @param {number} row */
export function copyLink(row) {
  copyText(location.href.replace(/[?#].*/, "") + hashOf(row), say("linkCopied"));
}

/** @param {Event} event */
function moveTools({ target }) {
  const element = closest(target, "[data-row]");
  if (!element || !rowTools || element.contains(rowTools)) return;
  // Moving a button that has the focus would drop it.
  if (rowTools.contains(document.activeElement)) closest(rowTools, "[data-row]")?.focus({ preventScroll: true });
  element.insertBefore(rowTools, element.querySelector(":scope > :is(.fields, .note)"));
}

export function startRowTools() {
  stage.addEventListener("pointerover", (event) => event.pointerType !== "touch" && !event.buttons && moveTools(event));
  stage.addEventListener("focusin", moveTools);
  actions.zoom = (button) => zoomTo(rowAt(button));
  actions["copy-link"] = (button) => copyLink(rowAt(button));
  actions.note = (button) => button.setAttribute("aria-expanded", String(button.ariaExpanded !== "true"));
}
