// Anchors inside a row's text, such as footnotes. The index finds those whose rows are not drawn.

import { config } from "../model/config.js";
import { parts, recordOf, visitParts } from "../model/store.js";
import { escapeHTML } from "../text/markup.js";
import { all, stage } from "./elements.js";

/**
 * The row whose text holds an anchor, or -1.
 * @param {string} name
 * @param {boolean} weaves Whether notes are drawn in pieces between their rows' children.
 */
export async function findAnchor(name, weaves) {
  const hook = ` data-anchor="${escapeHTML(name).replaceAll("&#39;", "'")}"`;
  /** @type {number[]} */
  const rows = [];
  await visitParts((part) => {
    const { text, starts } = parts[part];
    for (let at = text.indexOf(hook); at >= 0; at = text.indexOf(hook, at + 1)) {
      rows.push(part * config.rowsPerPart + starts.findLastIndex((start) => start <= at));
    }
    return false;
  });
  return rows.find((row) => weaves && recordOf(row).after.includes(hook)) ?? rows[0] ?? -1;
}

/**
 * Opens what hides a drawn anchor, and scrolls to it.
 * @param {string} name
 * @returns {boolean} Whether it is drawn.
 */
export function showAnchor(name) {
  const anchors = all("[data-anchor]").filter((anchor) => anchor.dataset.anchor === name);
  // A column's cell has only an excerpt of what its detail shows.
  const anchor = anchors.find((anchor) => !anchor.closest(".cells")) ?? anchors[0];
  if (!anchor) return false;
  for (let above = anchor.parentElement; above && above !== stage; above = above.parentElement) {
    if (above instanceof HTMLDetailsElement) above.open = true;
    if (above.matches(".long")) above.nextElementSibling?.setAttribute("aria-expanded", "true");
  }
  anchor.scrollIntoView({ block: "start", inline: "nearest" });
  return true;
}
