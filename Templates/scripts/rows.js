// Draws a row from the theme's row.mustache, with the same variables as RowContext.swift.

import { hostOf } from "./lib/addresses.js";
import { HAS_LEAD, HAS_LONG_NOTE, HEADING_LEVEL, IS_CHAINED, IS_COMMENT } from "./lib/flags.js";
import { say } from "./lib/strings.js";
import { escapeHTML, plainText } from "./markup.js";
import { config } from "./page.js";
import { MATCH } from "./search.js";
import { state } from "./state.js";
import { idOf, recordOf } from "./store.js";
import { ends, isDone, levels, parents, states } from "./tree.js";

/** @typedef {Record<string, unknown>} Variables */

/** Stands where a row's children go. No text holds it. */
const CHILDREN = "\0";
const HTML_VARIABLES = new Set(["title", "note", "after", "value", "children"]);

/**
 * @param {number} start
 * @param {number} end
 * @param {Variables} variables
 * @returns {string}
 */
function runTemplate(start, end, variables) {
  const { steps, bodies } = config.template;
  let output = "";
  for (let index = start; index < end; index++) {
    const step = steps[index];
    if (typeof step === "string") {
      output += step;
      continue;
    }
    const [sigil, name, target = 0] = step;
    const value = Object.hasOwn(variables, name) ? variables[name] : "";
    if (sigil === ">") {
      output += runTemplate(bodies[target][0], bodies[target][1], variables);
    } else if (sigil === "#" || sigil === "^") {
      const items = Array.isArray(value) ? value.map((item) => ({ ...variables, ...item })) : value ? [variables] : [];
      for (const item of sigil === "#" ? items : items.length ? [] : [variables]) {
        output += runTemplate(index + 1, target, item);
      }
      index = target - 1;
    } else if (typeof value === "string" || typeof value === "number") {
      output += sigil && HTML_VARIABLES.has(name) ? value : escapeHTML(String(value));
    }
  }
  return output;
}

/**
 * Whether a note may stay in its pieces. It may not if the rows between them might be hidden with its matched text.
 * @param {number} row
 */
function isWoven(row) {
  return !state.hidesDone && !((state.filter?.marks[row] ?? 0) & MATCH);
}

/** @param {number} row */
function countChildren(row) {
  const counts = { childCount: 0, taskCount: 0, doneCount: 0 };
  for (let child = row + 1; child < ends[row]; child = ends[child]) {
    counts.childCount++;
    if (states[child] > 1) counts.taskCount++;
    if (isDone(child)) counts.doneCount++;
  }
  return counts;
}

/**
 * @param {number} row
 * @param {object} look
 * @param {boolean} [look.folds] Whether a parent gets its control and its list.
 * @param {boolean} [look.isOpen]
 * @param {boolean} [look.isDeep]
 * @param {boolean} [look.weaves] Whether a note stays in its pieces between the row's children.
 * @param {boolean} [look.isWhole] Whether a long note is shown in full.
 * @returns {[before: string, after: string]} The markup on either side of the row's children.
 */
export function rowMarkup(row, { folds = false, isOpen = false, isDeep = false, weaves = false, isWhole = false }) {
  const record = recordOf(row);
  const { flags, title, link, page } = record;
  const counts = countChildren(row);
  const isParent = counts.childCount > 0;
  const text = plainText(title).trim();
  const heading = flags & HEADING_LEVEL;
  const variables = {
    ...record,
    ...counts,
    id: idOf(row),
    level: levels[row],
    text,
    label: text.split(/[ \t\n]+/, 12).join(" ") || say("untitled"),
    heading,
    titleTag:
      config.isProse && heading && folds
        ? `h${Math.min(levels[row] + (row < (config.titleEnd ?? 0) ? 1 : 2), 6)}`
        : "span",
    isSection: config.isProse && heading > 0 && folds,
    titleLink: text && !title.includes("<a ") ? page || link : "",
    host: hostOf(link || record.feed),
    note: (page ? !state.filter : weaves && isWoven(row)) && flags & HAS_LEAD ? record.lead : record.note,
    after: weaves && row !== state.top && isWoven(parents[row]) ? record.after : "",
    isComment: (flags & IS_COMMENT) > 0,
    isChained: (flags & IS_CHAINED) > 0,
    isLongNote: (flags & HAS_LONG_NOTE) > 0 && !isWhole,
    hasFields: record.fields.length > 0,
    hasCheckbox: states[row] > 1,
    isChecked: isDone(row),
    isParent,
    folds: folds && isParent,
    children: isParent ? CHILDREN : "",
    isOpen,
    isDeep,
  };
  const [before, ...after] = runTemplate(0, config.template.bodies[0][1], variables).split(CHILDREN);
  return [before, after.join("")];
}

/** @param {number} row */
export function titleOf(row) {
  return row < 0 ? config.title : plainText(recordOf(row).title, " ").trim() || say("untitled");
}
