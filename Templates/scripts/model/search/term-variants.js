// Finds the terms of the index that a reader may have meant by a word.

/**
 * @typedef {import("./site-index.js").Entry} Entry
 * @typedef {{entry: Entry, similarity: number}} Variant
 */

const MOST_COMPLETIONS = 8;
const MOST_CORRECTIONS = 3;

/**
 * How many letters must be added, dropped, changed or swapped. Past `limit` it stops counting.
 * @param {string} first
 * @param {string} second
 * @param {number} limit
 */
export function editDistance(first, second, limit) {
  if (Math.abs(first.length - second.length) > limit) return limit + 1;
  let above = Array.from({ length: second.length + 1 }, (_, column) => column);
  let twoAbove = above;
  for (let line = 1; line <= first.length; line++) {
    const costs = [line];
    for (let column = 1; column <= second.length; column++) {
      const isSwap = line > 1 && first[line - 1] === second[column - 2] && first[line - 2] === second[column - 1];
      const change = above[column - 1] + Number(first[line - 1] !== second[column - 1]);
      costs.push(
        Math.min(change, above[column] + 1, costs[column - 1] + 1, isSwap ? twoAbove[column - 2] + 1 : change),
      );
    }
    if (Math.min(...costs) > limit) return limit + 1;
    [twoAbove, above] = [above, costs];
  }
  return Math.min(above[second.length], limit + 1);
}

/**
 * @param {Entry[]} entries
 * @param {number} most
 * @param {number} similarity
 */
function commonest(entries, most, similarity) {
  return entries
    .sort((first, second) => second.count - first.count)
    .slice(0, most)
    .map((entry) => ({ entry, similarity }));
}

/**
 * @param {string} word
 * @param {Entry[]} entries
 * @returns {Variant[]}
 */
export function corrections(word, entries) {
  // Another digit is another thing, and not a typo.
  const limit = word.length < 4 || /\d/.test(word) ? 0 : word.length < 8 ? 1 : 2;
  for (let edits = 1; edits <= limit; edits++) {
    const near = entries.filter(({ forms }) => forms.some((form) => editDistance(word, form, edits) <= edits));
    if (near.length) return commonest(near, MOST_CORRECTIONS, 0.9 - 0.1 * edits);
  }
  return [];
}

/**
 * The page has no stemmer, so a form that the site never uses goes to the longest stem that it starts with.
 * @param {string} word
 * @param {Entry[]} entries
 */
function inflections(word, entries) {
  // The stem of "copy" is "copi", and that of "filing" is "file".
  const fits = entries.filter(({ stem }) => {
    const ending = word.length - stem.length;
    const starts = [stem, stem.replace(/i$/, "y"), stem.replace(/e$/, "ing")].some((start) => word.startsWith(start));
    return starts && stem.length >= 3 && ending <= Math.min(stem.length, 5);
  });
  const longest = Math.max(...fits.map(({ stem }) => stem.length));
  return fits.filter(({ stem }) => stem.length === longest).map((entry) => ({ entry, similarity: 0.85 }));
}

/**
 * @param {import("../../text/clauses.js").Clause} clause
 * @param {Entry[]} entries Those that start as its word does, at least.
 * @returns {Variant[]}
 */
export function variantsOf({ word, parts, isOpen, isGuess }, entries) {
  const exact = entries.filter(({ forms }) => forms.includes(word)).map((entry) => ({ entry, similarity: 1 }));
  if (isGuess || (exact.length && !isOpen)) return exact;
  const longer = entries.filter(({ forms }) => !forms.includes(word) && forms.some((form) => form.startsWith(word)));
  const completions = commonest(longer, MOST_COMPLETIONS, exact.length ? 0.3 : 0.8);
  if (exact.length || parts.length) return [...exact, ...completions];
  const others = [...inflections(word, entries), ...corrections(word, entries)];
  // A word that is still being typed is more likely unfinished than wrong.
  const share = completions.length ? 0.6 : 1;
  return [...completions, ...others.map(({ entry, similarity }) => ({ entry, similarity: similarity * share }))];
}
