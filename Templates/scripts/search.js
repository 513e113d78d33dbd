// Finds the rows that match. Each row has a signature of its letters and letter pairs, so that a keystroke reads
// the text of only the few rows that might match.

import { plainText } from "./markup.js";
import { config } from "./page.js";
import { fold } from "./query.js";
import { lineStarts, partCount, parts, visitParts } from "./store.js";
import { endOf, ends, isDone, parents } from "./tree.js";

export const MATCH = 1;
/** Marks a row that has a match below it. */
export const ABOVE_MATCH = 2;

/** One word for single letters, and four for pairs. */
const SIGNATURE_WORDS = 5;
/** Stands between a row's title, note and values, so that no phrase runs across them. */
const FIELD_GAP = "\0";

/** @type {{text: string, starts: Int32Array, signatures: Int32Array}[]} */
const searchable = [];

/**
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {Int32Array} signatures
 * @param {number} offset
 */
function sign(text, start, end, signatures, offset) {
  let letters = 0;
  let previous = 0;
  for (let index = start; index < end; index++) {
    const code = text.charCodeAt(index);
    letters |= 1 << (code >= 97 && code <= 122 ? code - 97 : 26 + (code % 6));
    if (previous) {
      const bit = Math.imul(previous * 65599 + code, 0x9e3779b1) >>> 25;
      signatures[offset + 1 + (bit >> 5)] |= 1 << bit;
    }
    previous = code;
  }
  signatures[offset] |= letters;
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
  const signatures = new Int32Array(starts.length * SIGNATURE_WORDS);
  for (let line = 0; line < starts.length - 1; line++) {
    sign(text, starts[line], starts[line + 1] - 1, signatures, line * SIGNATURE_WORDS);
  }
  searchable[part] = { text, starts, signatures };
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
 * Whether a stretch of text holds a term. On a short stretch this loop beats slicing and searching it.
 * @param {string} text
 * @param {number} start
 * @param {number} end
 * @param {string} term
 */
function holds(text, start, end, term) {
  if (end - start > 120 || term.length < 2) return text.slice(start, end).includes(term);
  const wanted = (term.charCodeAt(0) << 16) | term.charCodeAt(1);
  let pair = text.charCodeAt(start);
  for (let index = start + 1; index < end; index++) {
    pair = (pair << 16) | text.charCodeAt(index);
    if (pair === wanted && (term.length === 2 || text.startsWith(term, index - 1))) return true;
  }
  return false;
}

/**
 * @param {number} part
 * @param {Int32Array} wanted The signature of the whole query.
 * @param {string[]} unproven The terms that a signature cannot vouch for.
 * @param {Uint8Array} marks
 */
function markMatches(part, wanted, unproven, marks) {
  const { text, starts, signatures } = searchable[part];
  const [letters, first, second, third, fourth] = wanted;
  const firstRow = part * config.rowsPerPart;
  for (let line = 0, at = 0; line < starts.length - 1; line++, at += SIGNATURE_WORDS) {
    const missing =
      (letters & ~signatures[at]) |
      (first & ~signatures[at + 1]) |
      (second & ~signatures[at + 2]) |
      (third & ~signatures[at + 3]) |
      (fourth & ~signatures[at + 4]);
    let isMatch = missing === 0;
    for (let term = 0; isMatch && term < unproven.length; term++) {
      isMatch = holds(text, starts[line], starts[line + 1], unproven[term]);
    }
    marks[firstRow + line] = Number(isMatch);
  }
}

/**
 * @param {string[]} terms
 * @param {number} top Only this row and those under it count.
 * @param {boolean} skipsDone Whether completed rows are hidden.
 */
export function search(terms, top, skipsDone) {
  const wanted = new Int32Array(SIGNATURE_WORDS);
  for (const term of terms) sign(term, 0, term.length, wanted, 0);
  const unproven = terms.filter((term) => !/^[a-z]$/.test(term));
  const marks = new Uint8Array(config.rowCount);
  for (let part = 0; part < partCount; part++) markMatches(part, wanted, unproven, marks);
  const end = endOf(top);
  marks.fill(0, 0, Math.max(top, 0)).fill(0, end);
  for (let row = top + 1; skipsDone && row < end; row++) {
    if (!isDone(row)) continue;
    marks.fill(0, row, ends[row]);
    row = ends[row] - 1;
  }
  return { marks, count: markAncestors(marks) };
}

/**
 * Children come after their parents, so one pass backwards carries each match all the way up.
 * @param {Uint8Array} marks
 * @returns {number} The number of matches.
 */
function markAncestors(marks) {
  let count = 0;
  for (let row = marks.length - 1; row >= 0; row--) {
    const mark = marks[row];
    count += mark & MATCH;
    if (parents[row] >= 0) marks[parents[row]] |= (mark | (mark << 1)) & ABOVE_MATCH;
  }
  return count;
}
