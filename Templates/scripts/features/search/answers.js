// Answers a question about the tree. A long page loads only the parts that may hold an answer: first those with words
// that start as the query's do, which is enough to show something, and then all that the exact count needs.

import { refresh } from "../../app/drawing.js";
import { activeView } from "../../app/views.js";
import { announce } from "../../dom/events.js";
import { reportLoadFailure } from "../../dom/toast.js";
import { config } from "../../model/config.js";
import { keysOf } from "../../model/keys.js";
import { pacer } from "../../model/pacing.js";
import { prepareBitmaps, searchable } from "../../model/search/bitmaps.js";
import { lookupCatalogue, partsWithId, partsWithWord } from "../../model/search/lookup.js";
import { marksOf } from "../../model/search/matches.js";
import { fieldKeys, needsNoText, rowsAnswering, textOf } from "../../model/search/matching.js";
import { state } from "../../model/state.js";
import { loadPart, partCount, parts, REQUESTS_AT_ONCE } from "../../model/store.js";
import { endOf } from "../../model/tree.js";
import { idIn } from "../../text/addresses.js";
import { comparisonOf } from "../../text/comparison.js";
import { keyOf, stepsOf } from "../../text/query-language.js";
import { wordsOf } from "../../text/words.js";

/**
 * @typedef {import("../../text/query-language.js").Step} Step
 * @typedef {object} Answer
 * @property {string[]} terms The text to mark.
 * @property {string[]} tags The terms that match only as whole tags.
 * @property {Uint8Array} marks
 * @property {number} count
 * @property {(filter: Answer, show: () => void) => void} [finish] There while only the first matches are known. It
 *   brings a copy of this answer up to date, for as long as that is the page's filter.
 */

/** The rest waits this many milliseconds, for the first matches to be drawn and for the reader to type on. */
const PAUSE = 300;

const allParts = Array.from({ length: partCount }, (_, part) => part);
/** @type {Set<string> | undefined} */
let fields;

if (config.lookup) lookupCatalogue().catch(() => {});

/** For `findRow`, so that a link and a query load one script between them. */
export const partsWithRow = partsWithId;

/** @param {string} query */
async function readQuery(query) {
  const steps = stepsOf(query);
  for (const term of steps.flat(2).filter(({ test }) => test === "field")) {
    fields ??= config.lookup ? new Set((await lookupCatalogue()).fields.map(keyOf)) : await fieldKeys();
    if (!fields.has(term.name)) term.test = "text";
    else if (!term.isQuoted) await prepareComparison(term);
  }
  return steps;
}

/** @param {Step[0][0]} term */
async function prepareComparison(term) {
  const columns = config.columns ?? [];
  const place = columns.findIndex(({ name }) => keyOf(name) === term.name);
  const holds = columns[place]?.type && comparisonOf(term.value, columns[place].type === "date");
  if (!holds) return;
  const { values } = await keysOf(place);
  term.compare = (row) => holds(values[row]);
}

/**
 * The parts, not yet prepared, in which a row may pass any step.
 * @param {Step[]} steps
 * @param {boolean} isExact If not, words count only where they start a word.
 */
async function missingParts(steps, isExact) {
  const missing = allParts.filter((part) => !searchable[part]);
  if (!missing.length) return [];
  const terms = steps.flat(2).filter((term) => !term.isNegated);
  const wordsIn = (/** @type {Step[0][0]} */ term) => (term.isNegated ? [] : textOf(term).flatMap(wordsOf));
  const words = [...new Set(terms.flatMap(wordsIn))];
  const holders = await Promise.all(words.map((word) => partsWithWord(word, isExact)));
  const needText = steps.filter((step) => !step.flat().every(needsNoText));
  return missing.filter((part) => {
    const mayPass = (/** @type {Step[0][0]} */ term) =>
      wordsIn(term).every((word) => holders[words.indexOf(word)].has(part));
    // Nothing after the row zoomed into can match, or be above a match.
    const isInReach =
      part * config.rowsPerPart < endOf(state.top) && (steps.length > 1 || (part + 1) * config.rowsPerPart > state.top);
    return isInReach && needText.some((step) => step.every((choice) => choice.some(mayPass)));
  });
}

/**
 * @param {number[]} wanted
 * @param {() => boolean} goesOn
 * @param {HTMLProgressElement} [bar]
 */
async function prepareParts(wanted, goesOn, bar) {
  const pace = pacer();
  for (const [index, part] of wanted.entries()) {
    if (!goesOn()) return;
    for (const ahead of wanted.slice(index, index + REQUESTS_AT_ONCE)) loadPart(ahead)?.catch(() => {});
    if (!parts[part]) await loadPart(part);
    prepareBitmaps(part);
    if (bar) bar.value = (index + 1) / wanted.length;
    await pace();
  }
}

/**
 * @param {Step[]} steps
 * @param {() => boolean} goesOn
 * @returns {Promise<Answer>}
 */
async function answerSoFar(steps, goesOn) {
  const matches = await rowsAnswering(steps, goesOn);
  /** @param {(row: number) => void} found */
  const forEachMatch = (found) => {
    for (let row = matches.indexOf(1); row >= 0 && row < matches.length; row++) if (matches[row]) found(row);
  };
  const marked = steps[steps.length - 1].flat().filter((term) => !term.isNegated);
  const spellings = marked.flatMap(({ test, value }) => (test === "tag" ? [`#${value}`, `@${value}`, value] : []));
  return {
    terms: [...marked.flatMap(textOf), ...spellings],
    tags: [...marked.flatMap((term) => (term.test === "text" ? term.tags : [])), ...spellings],
    ...marksOf(forEachMatch, state.top, state.hidesDone),
  };
}

/**
 * @param {string} query It asks for something.
 * @param {boolean} mayBeEarly Whether the first matches will do for now.
 * @param {HTMLProgressElement} bar
 * @returns {Promise<Answer>} Of no use if another query has come meanwhile.
 */
export async function answer(query, mayBeEarly, bar) {
  const steps = await readQuery(query);
  const isAsked = () => state.query === query;
  bar.removeAttribute("value");
  const hasAll = !config.lookup || allParts.every((part) => searchable[part]) || steps.flat(2).every(needsNoText);
  if (hasAll) return answerSoFar(steps, isAsked);
  if (mayBeEarly) {
    let early = await answerSoFar(steps, isAsked);
    const likely = early.count ? [] : await missingParts(steps, false);
    for (let size = 1; likely.length && !early.count && isAsked(); size *= 2) {
      await prepareParts(likely.splice(0, size), isAsked);
      early = await answerSoFar(steps, isAsked);
    }
    if (early.count) return { ...early, finish: (filter, show) => finish(query, steps, filter, bar, show) };
  }
  if (isAsked()) await prepareParts(await missingParts(steps, true), isAsked, bar);
  return answerSoFar(steps, isAsked);
}

/**
 * @param {string} query
 * @param {Step[]} steps
 * @param {Answer} filter
 * @param {HTMLProgressElement} bar
 * @param {() => void} show
 */
async function finish(query, steps, filter, bar, show) {
  const isShown = () => state.query === query && state.filter === filter;
  try {
    await new Promise((done) => setTimeout(done, PAUSE));
    if (isShown()) await prepareParts(await missingParts(steps, true), isShown, bar);
  } catch {
    bar.hidden = true;
    return reportLoadFailure();
  }
  if (!isShown()) return;
  const [before, whole] = [filter.count, await answerSoFar(steps, isShown)];
  if (!isShown()) return;
  Object.assign(filter, whole, { finish: undefined });
  if (filter.count > before) await refresh(scrollY > 0 ? activeView().firstInSight() : -1);
  if (!isShown()) return;
  show();
  announce("filter", { query, count: filter.count });
}

/**
 * Starts to load the first part that the page's address, or what was typed, will need. The shape may not have come yet.
 * @param {string} typed
 */
export async function preloadFirstPart(typed) {
  const [id, query] = [idIn(location.hash), typed || (new URLSearchParams(location.search).get("q") ?? "")];
  await lookupCatalogue();
  const likely = id ? partsWithId(id) : readQuery(query).then((steps) => missingParts(steps, false));
  likely.then(([part]) => part >= 0 && loadPart(part)).catch(() => {});
}
