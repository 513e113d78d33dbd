// Finds the rows that match. For each letter and each pair of letters there is a bitmap of the rows that hold it, so
// a keystroke reads the text of only the few rows that are in all its bitmaps.

import { plainText } from "./markup.js";
import { config } from "./page.js";
import { fold } from "./query.js";
import { lineStarts, partCount, parts, visitParts } from "./store.js";
import { endOf, ends, isDone, parents } from "./tree.js";

export const MATCH = 1;
/** Marks a row that has a match below it. */
export const ABOVE_MATCH = 2;

/** The letters a to z and their pairs have a bitmap each. All other characters and pairs share 256 more. */
const OWN_BITMAPS = 27 * 26;
/** Stands between a row's title, note and values, so that no phrase runs across them. */
const FIELD_GAP = "\0";

/** @type {{text: string, starts: Int32Array, bitmaps: Int32Array, width: number}[]} */
const searchable = [];

/**
 * @param {number} previous The character before, or 96 for a character by itself.
 * @param {number} code
 */
function bitmapOf(previous, code) {
  const hasOwn = (previous - 96) >>> 0 < 27 && (code - 97) >>> 0 < 26;
  return hasOwn
    ? (previous - 96) * 26 + code - 97
    : OWN_BITMAPS + (Math.imul(previous * 65599 + code, 0x9e3779b1) >>> 24);
}

/** @param {string} fields All of a line but its title. */
function visibleFields(fields) {
  const visible = fields.split("\t").filter((_, index) => index === 3 || (index > 10 && index % 2));
  return FIELD_GAP + visible.join(FIELD_GAP);
}

/** @param {number} part */
function prepare(part) {
  const text = fold(plainText(parts[part].text.replace(/\t[^\n]*/g, visibleFields), " "));
  const starts = lineStarts(text);
  const width = (starts.length >> 5) + 1;
  const bitmaps = new Int32Array((OWN_BITMAPS + 256) * width);
  for (let line = 0; line < starts.length - 1; line++) {
    for (let index = starts[line], previous = 96; index < starts[line + 1] - 1; index++) {
      const code = text.charCodeAt(index);
      bitmaps[bitmapOf(96, code) * width + (line >> 5)] |= 1 << line;
      bitmaps[bitmapOf(previous, code) * width + (line >> 5)] |= 1 << line;
      previous = code;
    }
  }
  searchable[part] = { text, starts, bitmaps, width };
}

export function isSearchReady() {
  return searchable.length === partCount;
}

/** @param {(fraction: number) => void} onProgress */
export function prepareSearch(onProgress) {
  return visitParts((part) => {
    if (!searchable[part]) prepare(part);
    onProgress(searchable.length / partCount);
    return false;
  });
}

/**
 * @param {string[]} terms
 * @param {(row: number) => void} found Called for each row that holds them all, in order.
 */
function forEachMatch(terms, found) {
  const wanted = terms.flatMap((term) =>
    term.split("").map((_, at) => bitmapOf(at ? term.charCodeAt(at - 1) : 96, term.charCodeAt(at))),
  );
  const unproven = terms.filter((term) => !/^[a-z]{1,2}$/.test(term));
  for (const [part, { text, starts, bitmaps, width }] of searchable.entries()) {
    for (let word = 0; word < width; word++) {
      let lines = -1;
      for (let index = 0; lines && index < wanted.length; index++) lines &= bitmaps[wanted[index] * width + word];
      for (; lines; lines &= lines - 1) {
        const line = word * 32 + 31 - Math.clz32(lines & -lines);
        let proven = 0;
        while (proven < unproven.length && text.slice(starts[line], starts[line + 1]).includes(unproven[proven]))
          proven++;
        if (proven === unproven.length) found(part * config.rowsPerPart + line);
      }
    }
  }
}

/**
 * @param {string[]} terms
 * @param {number} top Only this row and those under it count.
 * @param {boolean} skipsDone Whether completed rows are hidden.
 */
export function search(terms, top, skipsDone) {
  const marks = new Uint8Array(config.rowCount);
  const end = endOf(top);
  let count = 0;
  let skipsUntil = top;
  forEachMatch(terms, (row) => {
    for (let above = row; skipsDone && above > top && row >= skipsUntil; above = parents[above]) {
      if (isDone(above)) skipsUntil = ends[above];
    }
    if (row < skipsUntil || row >= end) return;
    count++;
    marks[row] = MATCH;
    // Stopping at the first marked ancestor keeps the whole pass linear.
    for (let above = parents[row]; above >= 0 && marks[above] < ABOVE_MATCH; above = parents[above])
      marks[above] |= ABOVE_MATCH;
  });
  return { marks, count };
}
