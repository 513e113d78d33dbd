// A row from the theme's template, on its own, for the views that arrange rows themselves.

import { make } from "../page.js";
import { rowMarkup } from "../rows.js";

/**
 * @param {number} row
 * @returns {HTMLElement}
 */
export function rowElement(row) {
  const { content } = make("template", { innerHTML: rowMarkup(row, {}).join("") });
  return content.querySelector("[data-row]") ?? make("div", {});
}
