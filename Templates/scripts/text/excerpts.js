// Finds a query's words in a text, and the stretch that shows most of them.

import { fold } from "./query.js";
import { LETTER, splitCamelCase, UNSPACED_STRETCH } from "./words.js";

/** @typedef {{start: number, end: number, form: string}} Occurrence */

const NAME = new RegExp(`(${UNSPACED_STRETCH})|${LETTER}+(?:[-_]${LETTER}+)*`, "gu");
const EXCERPT_LENGTH = 170;
const LEAD_LENGTH = 40;

/**
 * Whole names where they are among `forms`, else their parts. They come in order, and do not overlap.
 * @param {string} text
 * @param {{has: (form: string) => boolean}} forms
 */
export function occurrences(text, forms) {
  /** @type {Occurrence[]} */
  const found = [];
  /**
   * @param {string} form
   * @param {number} start
   * @param {number} end
   */
  const keep = (form, start, end) => {
    const last = found.at(-1);
    if (forms.has(form)) found.push({ start: Math.max(start, last?.end ?? 0), end, form });
    return forms.has(form);
  };
  const take = (/** @type {string} */ spelling, /** @type {number} */ start) =>
    keep(fold(spelling).replace(/[-_]/g, ""), start, start + spelling.length);
  for (const { 0: name, 1: unspaced, index } of text.matchAll(NAME)) {
    if (unspaced) {
      // Pairs are of folded characters, and a kana with a voicing mark folds to two.
      const letters = [...name.matchAll(/./gu)].flatMap(({ 0: letter, index: at }) =>
        [...fold(letter)].map((form) => ({ form, start: index + at, end: index + at + letter.length })),
      );
      for (const [at, letter] of letters.entries()) {
        const next = letters[at + 1];
        if (!next || !keep(letter.form + next.form, letter.start, next.end))
          keep(letter.form, letter.start, letter.end);
      }
    } else if (!take(name, index)) {
      for (const { 0: piece, index: offset } of name.matchAll(/[^-_]+/g)) {
        let start = index + offset;
        for (const word of take(piece, start) ? [] : splitCamelCase(piece)) {
          take(word, start);
          start += word.length;
        }
      }
    }
  }
  return found;
}

/**
 * @param {string} text
 * @param {Map<string, number>} forms With the clause of the query that each answers.
 */
export function excerptOf(text, forms) {
  const found = occurrences(text, forms).slice(0, 300);
  let [best, most] = [0, 0];
  for (const [index, { start }] of found.entries()) {
    const near = found.slice(index, index + 20).filter(({ end }) => end < start + EXCERPT_LENGTH - LEAD_LENGTH);
    const variety = new Set(near.map(({ form }) => forms.get(form))).size;
    if (variety > most) [best, most] = [start, variety];
  }
  const lead = text.slice(Math.max(best - LEAD_LENGTH, 0), best);
  // The start of the sentence if it is near, else of a word.
  const sentence = /^.*([.!?] |。)/.exec(lead)?.[0];
  const start = best - lead.length + (best > LEAD_LENGTH ? (sentence?.length ?? lead.indexOf(" ") + 1) : 0);
  const rest = text.slice(start).trim();
  const shown = rest.length > EXCERPT_LENGTH ? `${rest.slice(0, EXCERPT_LENGTH).replace(/ \S{0,20}$/, "")}…` : rest;
  // A cut may have gone through a pair of surrogates.
  return (start && !sentence ? "…" : "") + shown.replace(/\p{Cs}/gu, "");
}
