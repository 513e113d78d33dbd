// Draws a row from the theme's row.mustache, with the same variables as RowContext.swift.

import { config } from "../model/config.js";
import {
  HAS_LEAD,
  HAS_LONG_NOTE,
  HEADING_LEVEL,
  IS_ADDED,
  IS_CHAINED,
  IS_CHANGED,
  IS_COMMENT,
  IS_MOVED,
  LINKED_COUNT,
} from "../model/flags.js";
import { MATCH } from "../model/search/matches.js";
import { state } from "../model/state.js";
import { idOf, recordOf } from "../model/store.js";
import { say } from "../model/strings.js";
import { ends, isDone, levels, parents, states } from "../model/tree.js";
import { hostOf } from "../text/addresses.js";
import { plainText } from "../text/markup.js";
import { make } from "./elements.js";
import { renderRowTemplate } from "./row-template.js";

/** @typedef {{name: string, value: string}} Field */

/** Stands where a row's children go. No text holds it. */
const CHILDREN = "\0";

/**
 * Whether a note may stay in its pieces. It may not if the rows between them might be hidden with its matched text.
 * @param {number} row
 */
function isWoven(row) {
  return !state.hidesDone && !((state.filter?.marks[row] ?? 0) & MATCH);
}

/** @param {number} row */
function headingTag(row) {
  const topRank = row < (config.titleEnd ?? 0) ? 1 : 2;
  return `h${Math.min(topRank + levels[row], 6)}`;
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
 * @param {Field[]} [look.fields] Those to draw, if not all the row's.
 * @returns {[before: string, after: string]} The markup on either side of the row's children.
 */
export function rowMarkup(
  row,
  { folds = false, isOpen = false, isDeep = false, weaves = false, isWhole = false, fields },
) {
  const record = recordOf(row);
  const { flags, title, link, page } = record;
  const counts = countChildren(row);
  const isParent = counts.childCount > 0;
  const text = plainText(title).trim();
  const heading = flags & HEADING_LEVEL;
  const isSection = config.isProse && heading > 0 && folds;
  const showsOnlyLead = page ? !state.filter : weaves && isWoven(row);
  const variables = {
    ...record,
    ...counts,
    id: idOf(row),
    level: levels[row],
    text,
    label: text.split(/[ \t\n]+/, 12).join(" ") || say("untitled"),
    heading,
    titleTag: isSection ? headingTag(row) : "span",
    isSection,
    titleLink: text && !title.includes("<a ") ? page || link : "",
    host: hostOf(link || record.feed),
    note: showsOnlyLead && flags & HAS_LEAD ? record.lead : record.note,
    after: weaves && row !== state.top && isWoven(parents[row]) ? record.after : "",
    isComment: (flags & IS_COMMENT) > 0,
    isChained: (flags & IS_CHAINED) > 0,
    isAdded: (flags & IS_ADDED) > 0,
    isMoved: (flags & IS_MOVED) > 0,
    isChanged: (flags & IS_CHANGED) > 0,
    isLongNote: (flags & HAS_LONG_NOTE) > 0 && !isWhole,
    fields: fields ?? record.fields,
    hasFields: (fields ?? record.fields).length > 0,
    hasCheckbox: states[row] > 1,
    isChecked: isDone(row),
    isParent,
    linkedCount: Math.floor(flags / LINKED_COUNT),
    folds: folds && isParent,
    children: isParent ? CHILDREN : "",
    isOpen,
    isDeep,
  };
  const [before, ...after] = renderRowTemplate(variables).split(CHILDREN);
  return [before, after.join("")];
}

/**
 * A row on its own, for the views that arrange rows themselves.
 * @param {number} row
 * @param {Field[]} [fields] Those to draw, if not all the row's.
 * @returns {HTMLElement}
 */
export function rowElement(row, fields) {
  const { content } = make("template", { innerHTML: rowMarkup(row, { fields }).join("") });
  return content.querySelector("[data-row]") ?? make("div", {});
}

/** @param {number} row */
export function titleOf(row) {
  return row < 0 ? config.title : plainText(recordOf(row).title, " ").trim() || say("untitled");
}
