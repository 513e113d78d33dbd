// Finds the rows that hold some words. For each letter and each pair of letters there is a bitmap of the rows that
// hold it, so a keystroke reads the text of only the few rows that are in all its bitmaps.

import { hostOf } from "../../text/addresses.js";
import { plainText } from "../../text/markup.js";
import { fold } from "../../text/query.js";
import { indexOfTag } from "../../text/tags.js";
import { config } from "../config.js";
import { lineStarts, partCount, parts, visitParts } from "../store.js";
import { marksOf } from "./matches.js";

/** The letters a to z and their pairs have a bitmap each. All other characters and pairs share 256 more. */
const OWN_BITMAPS = 27 * 26;
/** Stands between a row's title, note, hosts and values, so that no phrase runs across them. */
const FIELD_GAP = "\0";
/** After the feed come page, number, lead, after and the first name. */
const FIRST_VALUE = 5;

/** @type {{text: string, starts: Int32Array, bitmaps: Int32Array, width: number}[]} */
export const searchable = [];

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
  const [, , , note = "", link, feed, ...rest] = fields.split("\t");
  let visible = FIELD_GAP + note;
  // Addresses are not HTML, as the other fields are.
  for (const address of [link, feed])
    if (address) visible += FIELD_GAP + hostOf(address).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  for (let value = FIRST_VALUE; value < rest.length; value += 2) visible += FIELD_GAP + rest[value];
  return visible;
}

/** @param {number} part */
export function prepareBitmaps(part) {
  if (searchable[part]) return;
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

/**
 * @param {string[]} terms
 * @param {string[]} tags
 * @param {(row: number) => void} found Called for each row that holds them all, in order.
 * @returns {(part: number) => void} Looks through one prepared part.
 */
export function matchFinder(terms, tags, found) {
  const wanted = terms.flatMap((term) =>
    term.split("").map((_, at) => bitmapOf(at ? term.charCodeAt(at - 1) : 96, term.charCodeAt(at))),
  );
  const holdsTags = (/** @type {string} */ text) => tags.every((tag) => indexOfTag(text, tag) >= 0);
  const unproven = terms.filter((term) => !/^[a-z]{1,2}$/.test(term));
  return (part) => {
    const { text, starts, bitmaps, width } = searchable[part];
    for (let word = 0; word < width; word++) {
      let lines = -1;
      for (let index = 0; lines && index < wanted.length; index++) lines &= bitmaps[wanted[index] * width + word];
      for (; lines; lines &= lines - 1) {
        const line = word * 32 + 31 - Math.clz32(lines & -lines);
        let proven = 0;
        while (proven < unproven.length && text.slice(starts[line], starts[line + 1]).includes(unproven[proven]))
          proven++;
        if (proven < unproven.length) continue;
        if (!tags.length || holdsTags(text.slice(starts[line], starts[line + 1])))
          found(part * config.rowsPerPart + line);
      }
    }
  };
}

/** The parts that have been prepared, in order. */
export function preparedParts() {
  return Object.keys(searchable).map(Number);
}

export function isSearchReady() {
  return searchable.filter(Boolean).length === partCount;
}

/** @param {(fraction: number) => void} onProgress */
export function prepareSearch(onProgress) {
  return visitParts((part) => {
    prepareBitmaps(part);
    onProgress((part + 1) / partCount);
    return false;
  });
}

/**
 * The marks and the count of the rows that hold all of a query's words.
 * @param {string[]} terms
 * @param {number} top Only this row and those under it count.
 * @param {boolean} skipsDone Whether completed rows are hidden.
 * @param {string[]} tags The terms that match only as whole tags.
 */
export function search(terms, top, skipsDone, tags = []) {
  return marksOf((found) => preparedParts().forEach(matchFinder(terms, tags, found)), top, skipsDone);
}
