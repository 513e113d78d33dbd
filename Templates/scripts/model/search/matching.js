// Tries a question's terms on the rows that have been prepared. RowTester.swift does the same.

import { plainText } from "../../text/markup.js";
import { fold } from "../../text/query.js";
import { keyOf } from "../../text/query-language.js";
import { indexOfTag } from "../../text/tags.js";
import { config } from "../config.js";
import { HOLDS_LINK, IS_ADDED, IS_CHANGED, IS_MOVED } from "../flags.js";
import { pacer } from "../pacing.js";
import { parts, recordOf, visitParts } from "../store.js";
import { parents, states } from "../tree.js";
import { matchFinder, preparedParts, searchable } from "./bitmaps.js";

/**
 * @typedef {import("../../text/query-language.js").Term} Term
 * @typedef {(visit: (part: number) => void) => Promise<void>} Sweep Goes through the prepared parts.
 */

/** @type {Map<string, string>} */
const keys = new Map();
/** Scripts from Thai on may put no spaces between words. */
const IN_WORD = /^(?=[\0-\u0dff])[\p{L}0-9]/u;

/** @param {string} name */
function cachedKey(name) {
  if (!keys.has(name)) keys.set(name, keyOf(name));
  return keys.get(name) ?? "";
}

/** The keys of all the rows' fields. */
export async function fieldKeys() {
  /** @type {Set<string>} */
  const found = new Set();
  await visitParts((part) => {
    for (const line of parts[part].text.match(/^(?:[^\t\n]*\t){10}[^\n]*/gm) ?? []) {
      const cells = line.split("\t");
      for (let index = 10; index < cells.length; index += 2) found.add(cachedKey(cells[index]));
    }
    return false;
  });
  return found;
}

/**
 * @param {number} row
 * @param {string[]} names
 */
function valuesOf(row, names) {
  const fields = recordOf(row).fields.filter(({ name }) => names.includes(cachedKey(name)));
  return fields.map(({ value }) => fold(plainText(value, " ")));
}

/**
 * True of the marks in 12.5 and 1,200,000, but not of those in a list, a date or a version, as in 1,2,3.
 * @param {string} text
 * @param {number} at
 */
function joinsDigits(text, at) {
  const has = (/** @type {RegExp} */ kind, /** @type {number} */ place) => kind.test(text.charAt(place));
  const endsNumber = (/** @type {number} */ step) => {
    let end = at + step;
    while (has(/\d/, end)) end += step;
    const digits = Math.abs(end - at) - 1;
    return digits === 3 || (digits > 0 && !(has(/[.,]/, end) && has(/\d/, end + step)));
  };
  return has(/[.,]/, at) && endsNumber(-1) && endsNumber(1);
}

/**
 * `active` is not found in "inactive", nor `1` in "10".
 * @param {string} text
 * @param {Term} term
 */
function holdsValue(text, { value, isQuoted }) {
  const joins = (/** @type {number} */ at, kind = IN_WORD) =>
    kind.test(text.charAt(at - 1)) && kind.test(text.charAt(at));
  const isDash = (/** @type {number} */ at) => text[at] === "-" && /\d/.test(text.charAt(at + 1));
  const isMinus = (/** @type {number} */ at) => isDash(at) && !IN_WORD.test(text.charAt(at - 1));
  for (let at = value ? text.indexOf(value) : -1; at >= 0; at = text.indexOf(value, at + 1)) {
    const cutsSign = isMinus(at - 1) || (isDash(at) && !isMinus(at));
    const cutsNumber = cutsSign || joinsDigits(text, at - 1) || joinsDigits(text, at + value.length);
    if (!cutsNumber && !joins(at) && !joins(at + value.length, isQuoted ? IN_WORD : /\d/)) return true;
  }
  return !value && text.trim() !== "";
}

/**
 * @param {number} row
 * @param {string} name
 */
function hasTag(row, name) {
  const { text, starts } = searchable[Math.floor(row / config.rowsPerPart)];
  const line = text.slice(starts[row % config.rowsPerPart], starts[(row % config.rowsPerPart) + 1]);
  return (
    (/^[#@]/.test(name) ? [name] : [`#${name}`, `@${name}`]).some((tag) => indexOfTag(line, tag) >= 0) ||
    valuesOf(row, ["tag", "tags"]).some((list) => ` ${list.replace(/[,;:]/g, " ")} `.includes(` ${name} `))
  );
}

/** @param {number} row */
function hasLink(row) {
  const { flags, link, feed, title, note } = recordOf(row);
  return Boolean(link || feed || flags & HOLDS_LINK) || (title + note).includes("<a href=");
}

/**
 * Whether the shape of the outline, or the keys of a column, are enough to answer a term.
 * @param {Term} term
 */
export function needsNoText({ test, compare }) {
  return Boolean(compare) || test === "is:done" || test === "is:open";
}

/**
 * The text that a row must hold to pass a term, negation aside.
 * @param {Term} term
 */
export function textOf({ test, words, value, compare }) {
  if (compare) return [];
  return test === "text" ? words : (test === "tag" || test === "field") && value ? [value] : [];
}

/**
 * @param {Term} term
 * @param {Uint8Array} passes Gets a 1 for each row that passes. One whose text is needed and not there does not.
 * @param {Sweep} sweep
 */
async function tryTerm(term, passes, sweep) {
  const { test, isNegated } = term;
  if (needsNoText(term)) {
    const box = test === "is:done" ? 2 : 1;
    const holds = term.compare ?? ((/** @type {number} */ row) => states[row] >> 1 === box);
    for (let row = 0; row < states.length; row++) if (holds(row) !== isNegated) passes[row] = 1;
    return;
  }
  /** @type {Record<string, (row: number) => boolean>} */
  const tests = {
    text: () => true,
    tag: (row) => hasTag(row, term.value),
    field: (row) => valuesOf(row, [term.name]).some((text) => holdsValue(text, term)),
    "has:note": (row) => recordOf(row).note !== "",
    "has:link": hasLink,
    "is:added": (row) => (recordOf(row).flags & IS_ADDED) > 0,
    "is:moved": (row) => (recordOf(row).flags & IS_MOVED) > 0,
    "is:changed": (row) => (recordOf(row).flags & IS_CHANGED) > 0,
  };
  const holds = isNegated ? new Uint8Array(config.rowCount) : passes;
  const [text, tags] = [textOf(term), test === "text" ? term.tags : []];
  const tryRow = (/** @type {number} */ row) => {
    if (tests[test](row)) holds[row] = 1;
  };
  const tryPart = text.length
    ? matchFinder(text, tags, tryRow)
    : (/** @type {number} */ part) => forEachRow(part, tryRow);
  await sweep((part) => {
    tryPart(part);
    if (!isNegated) return;
    forEachRow(part, (row) => {
      if (!holds[row]) passes[row] = 1;
    });
  });
}

/**
 * @param {number} part One that has been prepared.
 * @param {(row: number) => void} visit
 */
function forEachRow(part, visit) {
  const count = searchable[part].starts.length - 1;
  for (let line = 0; line < count; line++) visit(part * config.rowsPerPart + line);
}

/**
 * @param {import("../../text/query-language.js").Step} step
 * @param {Sweep} sweep
 */
async function rowsPassing(step, sweep) {
  const choices = step.map(() => new Uint8Array(config.rowCount));
  for (const [index, choice] of step.entries()) for (const term of choice) await tryTerm(term, choices[index], sweep);
  const [passes, ...others] = choices;
  for (const other of others) for (let row = 0; row < passes.length; row++) passes[row] &= other[row];
  return passes;
}

/**
 * A 1 for each row that answers a question. Preparing more rows only ever adds to them.
 * @param {import("../../text/query-language.js").Step[]} steps
 * @param {() => boolean} goesOn Once it is false, the result comes at once and is of no use.
 */
export async function rowsAnswering(steps, goesOn) {
  const [prepared, pace] = [preparedParts(), pacer()];
  /** @type {Sweep} */
  const sweep = async (visit) => {
    for (const part of prepared) {
      if (!goesOn()) return;
      visit(part);
      await pace();
    }
  };
  const passing = [];
  for (const step of steps) passing.push(await rowsPassing(step, sweep));
  return passing.reduce((above, passes) => {
    // From here on, `above` says whether a row or any ancestor matched.
    for (let row = 0; row < passes.length; row++) {
      const isUnder = parents[row] < 0 ? 0 : above[parents[row]];
      above[row] |= isUnder;
      passes[row] &= isUnder;
    }
    return passes;
  });
}
