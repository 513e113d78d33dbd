// Puts rows in the order of some text of theirs. Nothing here touches the page.

import { pacer } from "../../model/pacing.js";

/** This many rows can be sorted at once without holding up the page. */
export const FEW_ROWS = 1000;
/** Past this many siblings the language's own order takes seconds, so a simpler one is used. */
const MOST_COLLATED = 30_000;

/** @type {(first: string, second: string) => number} */
const byCodeUnits = (first, second) => (first < second ? -1 : Number(first > second));

/** @param {string} text */
function simpleKey(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/\d+/g, (digits) => String.fromCharCode(48 + digits.length) + digits);
}

/**
 * Gives each row with a text its rank, which is the same for equal texts. It yields after each short step.
 * @param {number[]} rows
 * @param {(row: number) => string} textOf
 * @param {Intl.Collator} collator
 * @param {Float64Array} ranks By row.
 */
function* rank(rows, textOf, collator, ranks) {
  const isLong = rows.length > MOST_COLLATED;
  const compare = isLong ? byCodeUnits : collator.compare;
  /** @param {{row: number, key: string}[]} keyed */
  const sorted = (keyed) => keyed.sort((first, second) => compare(first.key, second.key));
  const runs = [];
  for (let start = 0; start < rows.length; start += FEW_ROWS) {
    const some = rows.slice(start, start + FEW_ROWS);
    const keyed = some.map((row) => ({ row, key: isLong ? simpleKey(textOf(row)) : textOf(row) }));
    runs.push(sorted(keyed.filter(({ key }) => key)));
    yield;
  }
  // Sorting two runs that are each in order only has to merge them.
  while (runs.length > 1) {
    runs.push(sorted(runs.splice(0, 2).flat()));
    yield;
  }
  const [whole = []] = runs;
  for (const [place, { row, key }] of whole.entries()) {
    const before = whole[place - 1];
    ranks[row] = before && !compare(before.key, key) ? ranks[before.row] : place;
  }
}

/** @param {Parameters<typeof rank>} task */
export function rankAtOnce(...task) {
  Array.from(rank(...task));
}

/**
 * @param {number[][]} groups Each is ranked by itself.
 * @param {(row: number) => string} textOf
 * @param {Intl.Collator} collator
 * @param {Float64Array} ranks By row.
 */
export async function rankInSlices(groups, textOf, collator, ranks) {
  const pace = pacer();
  for (const rows of groups) for (const _ of rank(rows, textOf, collator, ranks)) await pace();
}
