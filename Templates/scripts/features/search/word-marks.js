// Marks the words of a ranked search in a text.

import { occurrences } from "../../text/excerpts.js";

/**
 * A text in pieces, with a `mark` for each run of occurrences.
 * @param {string} text
 * @param {{has: (form: string) => boolean}} forms
 * @returns {(string | HTMLElement)[]}
 */
export function withMarks(text, forms) {
  /** @type {(string | HTMLElement)[]} */
  const pieces = [];
  let done = 0;
  for (const { start, end } of occurrences(text, forms)) {
    if (start > done || !pieces.length) pieces.push(text.slice(done, start), document.createElement("mark"));
    /** @type {HTMLElement} */ (pieces[pieces.length - 1]).textContent += text.slice(start, end);
    done = end;
  }
  return [...pieces, text.slice(done)];
}
