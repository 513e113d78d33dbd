// Takes a query apart into the words that the ranked index may hold. SearchVocabulary.swift does the same to the text.

import { fold } from "./query.js";
import { LETTER, splitCamelCase, UNSPACED_STRETCH, wordsOf } from "./words.js";

/**
 * @typedef {object} Clause
 * @property {string} word Folded.
 * @property {number} boost
 * @property {Clause[]} parts The plain words that it joins, if it is not one itself.
 * @property {boolean} isOpen Whether the reader may be in the middle of it.
 * @property {boolean} isGuess Whether it counts only if the site has exactly this word.
 */

const NAME = new RegExp(`(--|[-@#])?_*(${LETTER}+(?:[-_]+${LETTER}+)*)(\\+\\+|#)?|${UNSPACED_STRETCH}`, "gu");
/** The words of a question that say nothing of its subject. Some are keywords too, so they still count a little. */
const ENGLISH_FILLERS = new Set(
  "a an and are can do does for from how i in is it my of on or the to what when where which why with you".split(" "),
);
const MOST_NAMES = 12;

/**
 * @param {string} query
 * @param {string} language
 * @returns {Clause[]}
 */
export function clausesOf(query, language) {
  // The index has plain forms only of these, and keeps "²" or "™" apart from the word before.
  const text = query.replace(/[\uff01-\uffee]+/g, (wideOrNarrow) => wideOrNarrow.normalize("NFKC")).normalize();
  const names = [...text.matchAll(NAME)].slice(0, MOST_NAMES);
  /** @type {Clause[]} */
  const clauses = [];
  /** @type {Clause | undefined} */
  let previous;
  for (const { 0: spelling, 1: before = "", 2: name = spelling, 3: after = "", index } of names) {
    const isOpen = index + spelling.length === text.length;
    const words = name
      .split(/[-_]+/)
      .flatMap(splitCamelCase)
      .flatMap((piece) => wordsOf(fold(piece)));
    const isAlone = words.length === 1 && !before && !after;
    const isFiller = isAlone && names.length > 1 && /^en\b/i.test(language) && ENGLISH_FILLERS.has(words[0]);
    const parts = words.map((word, at) => ({
      word,
      boost: isFiller ? 0.15 : 1,
      parts: [],
      isOpen: isOpen && at === words.length - 1,
      // The c of `c++` and the v of `-v` are not the start of any other word.
      isGuess: Boolean(after || (before && name.length === 1)),
    }));
    clauses.push(...parts);
    if (/^[\w-]+$/.test(name)) {
      const whole = { word: words.join(""), boost: 1, parts, isOpen, isGuess: false };
      if (parts.length > 1) clauses.push(whole);
      if (before || after) clauses.push({ ...whole, word: before + whole.word + after });
    }
    // "print width" may be written printWidth.
    if (previous && isAlone && !isFiller) {
      const word = previous.word + words[0];
      clauses.push({ word, boost: 0.5, parts: [previous, parts[0]], isOpen: false, isGuess: true });
    }
    previous = isAlone && !isFiller ? parts[0] : undefined;
  }
  return clauses;
}
