// The index of an article or of a site's page leaves out the text that is in its HTML, and this puts it back. FilterIndex.swift has the format.

import { all, stage } from "./elements.js";

const [DRAWN, JOINED] = ["&", "&&"];
const [TITLE, NOTE, LEAD, AFTER] = [0, 3, 8, 9];
/** @type {Record<string, string>} */
const ENTITIES = { "\n": "&#10;", "\t": "&#9;", "&nbsp;": "\u00a0", "<": "&lt;", ">": "&gt;" };

/**
 * The contents of some elements, as the build writes HTML.
 * @param {string} selector
 * @param {Element} within
 */
function markupOf(selector, within) {
  const written = all(`:scope > ${selector}`, within).map((element) => element.innerHTML);
  return (
    written
      .join("")
      // Parsing has taken a first line break, and would take the next.
      .replace(/<pre[^>]*>\n/g, "$&\n")
      // Older browsers leave angle brackets as they are in an attribute.
      .replace(/<(?:"[^"]*"|[^">])*>/g, (tag) => `<${tag.slice(1, -1).replace(/[<>]/g, (sign) => ENTITIES[sign])}>`)
      .replace(/[\n\t]|&nbsp;/g, (space) => ENTITIES[space])
  );
}

/**
 * @param {string} line
 * @param {Element} row
 */
function completed(line, row) {
  const [fields, item] = [line.split("\t"), row.parentElement ?? row];
  if (fields[TITLE] === DRAWN) fields[TITLE] = markupOf(".title", row);
  if (fields[LEAD] === DRAWN) fields[LEAD] = markupOf(".note", row);
  if (fields[AFTER] === DRAWN) fields[AFTER] = markupOf(".after", item);
  if (fields[NOTE] === DRAWN) fields[NOTE] = markupOf(".note", row);
  if (fields[NOTE] === JOINED) fields[NOTE] = (fields[LEAD] ?? "") + markupOf("details > ul > li > .after", item);
  return fields.join("\t");
}

/** @param {Record<string, string>} parts Those that hold rows are named by their numbers, and so come first and in order. */
export function withDrawnText(parts) {
  const rows = all("[data-row]", stage);
  let next = 0;
  /** @param {string} text */
  const whole = (text) => text.replace(/([^\n]*)\n/g, (_, line) => `${completed(line, rows[next++])}\n`);
  return Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, /^\d/.test(name) ? whole(text) : text]));
}
