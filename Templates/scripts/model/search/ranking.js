// Puts a site's sections in order for a query. The build has weighed each term in each page and section, so what is
// left is how rare the terms are, and how much of the query each place covers.

import { clausesOf } from "../../text/clauses.js";
import { fold } from "../../text/query.js";
import { forEachPosting } from "./shards.js";
import { corrections, variantsOf } from "./term-variants.js";

/**
 * @typedef {import("./site-index.js").SiteIndex} SiteIndex
 * @typedef {import("../../text/clauses.js").Clause} Clause
 * @typedef {{number: number, page: number, own: number, score: number}} Candidate A section. `own` leaves out its page.
 * @typedef {import("./site-index.js").Passage & Candidate} Hit
 * @typedef {object} Ranking
 * @property {Map<string, number>} forms The forms to mark, and the clause of each.
 * @property {number} pageCount
 * @property {() => Promise<Hit[][]>} next The hits of the next few pages, or none at the end.
 *
 * @typedef {object} Found
 * @property {Clause} clause
 * @property {string[]} forms
 * @property {number} rarity
 * @property {Map<number, number>} weights By place.
 */

const PAGES_AT_ONCE = 6;
const SECTIONS_OF_PAGE = 3;
/** A page's further sections show only if they score this share of its best. */
const LEAST_SHARE = 0.6;
/** How many sections are read, at most, in search of a quoted phrase. */
const MOST_READ = 48;
const SECTION_SHARE = 0.8;
/** As in TermScorer.swift. */
const SECTIONS_UNIT = 16;

/**
 * @param {number} count
 * @param {number} total
 */
function rarityOf(count, total) {
  return Math.log(1 + (total - count + 0.5) / (count + 0.5));
}

/**
 * @param {Clause} clause
 * @param {SiteIndex} index
 * @param {Map<number, number>} pageOf Gets the page of each place.
 * @returns {Promise<Found>}
 */
async function find(clause, index, pageOf) {
  let variants = variantsOf(clause, await index.entriesNear(clause.word));
  if (!variants.length && !clause.parts.length && clause.word.length > 3) {
    variants = corrections(clause.word, await index.allEntries());
  }
  const lines = await Promise.all(variants.map(({ entry }) => index.postings(entry)));
  const best = Math.max(...variants.map(({ similarity }) => similarity));
  /** @type {Map<number, number>} */
  const weights = new Map();
  const [pages, sections] = [new Set(), new Set()];
  for (const [at, { similarity }] of variants.entries()) {
    let [page, last] = [0, -1];
    const note = (/** @type {number} */ place, /** @type {number} */ value) => {
      if (value & 1) page = place;
      pageOf.set(place, page);
      weights.set(place, Math.max(weights.get(place) ?? 0, (value >> 1) * similarity));
      if (similarity === best) (value & 1 ? pages : sections).add(place);
    };
    forEachPosting(lines[at], (place, value) => {
      if (place !== last) note(place, value);
      // A second posting speaks for the sections below.
      else for (let step = 1; step <= value / SECTIONS_UNIT; step++) note(place + step, value % SECTIONS_UNIT);
      last = place;
    });
  }
  const { pageCount, sectionCount } = index.catalogue;
  const rarity = rarityOf(pages.size, pageCount) + rarityOf(sections.size, sectionCount);
  return { clause, forms: variants.flatMap(({ entry }) => entry.forms), rarity, weights };
}

/**
 * The score of each page and section. A word that a place lacks lowers it.
 * @param {Found[]} found
 */
function scoresOf(found) {
  const present = found.filter(({ weights }) => weights.size);
  const wholes = present.filter(({ clause }) => clause.parts.length);
  const covers = (/** @type {Found} */ { clause }) => wholes.filter((whole) => whole.clause.parts.includes(clause));
  const words = found
    .filter((word) => !word.clause.parts.length && (word.weights.size || covers(word).length))
    .map((word) => ({ mass: word.clause.boost * Math.sqrt(word.rarity), holders: [word, ...covers(word)] }));
  const mass = words.reduce((sum, word) => sum + word.mass, 0);
  /** @type {Map<number, number>} */
  const scores = new Map();
  for (const each of present) {
    // Where the site has the whole name, its parts matter less.
    const share = covers(each).some(({ clause }) => !clause.isGuess) ? 0.5 : 1;
    const worth = each.rarity * each.clause.boost * share;
    for (const [place, weight] of each.weights) scores.set(place, (scores.get(place) ?? 0) + weight * worth);
  }
  for (const [place, score] of words.length > 1 ? scores : []) {
    let covered = 0;
    for (const word of words) if (word.holders.some(({ weights }) => weights.has(place))) covered += word.mass;
    scores.set(place, score * (covered / mass) ** 1.5);
  }
  return scores;
}

/**
 * The sections of each page, best first, and the pages by their best.
 * @template {Candidate} Item
 * @param {Item[]} candidates
 */
function byPage(candidates) {
  /** @type {Map<number, Item[]>} */
  const pages = new Map();
  candidates.sort((first, second) => second.score - first.score || first.number - second.number);
  for (const candidate of candidates) pages.set(candidate.page, pages.get(candidate.page) ?? []);
  for (const candidate of candidates) pages.get(candidate.page)?.push(candidate);
  return [...pages.values()];
}

/** @param {Candidate[]} sections Of one page, best first. */
function worthShowing(sections) {
  return sections.filter(({ own }) => own >= sections[0].own * LEAST_SHARE).slice(0, SECTIONS_OF_PAGE);
}

/** @param {string} text */
function squeezed(text) {
  return fold(text)
    .replace(/[\s_-]+/g, " ")
    .trim();
}

/**
 * The index keeps no positions, so the order of the words is judged from the text of the best few.
 * @param {Hit} hit
 * @param {string} query
 */
function closeness({ title, text }, query) {
  const phrase = squeezed(query.replaceAll('"', ""));
  // A symbol's name may be typed without its arguments.
  if ([title, title.replace(/\(.*\)$/, "")].includes(query.trim())) return 2;
  if (!/\W/.test(phrase)) return 1;
  return squeezed(title).includes(phrase) ? 1.25 : squeezed(text).includes(phrase) ? 1.15 : 1;
}

/**
 * @param {SiteIndex} index
 * @param {string} query
 * @param {string[]} phrases Folded text that a hit must hold as it stands.
 * @returns {Promise<Ranking>}
 */
export async function rank(index, query, phrases) {
  /** @type {Map<number, number>} */
  const pageOf = new Map();
  const clauses = clausesOf(query, index.catalogue.language);
  const found = await Promise.all(clauses.map((clause) => find(clause, index, pageOf)));
  const scores = scoresOf(found);
  const sections = [...scores].flatMap(([number, own]) => {
    const page = pageOf.get(number) ?? number;
    return page === number ? [] : [{ number, page, own, score: (scores.get(page) ?? 0) + SECTION_SHARE * own }];
  });
  /** @param {Candidate} candidate */
  const read = async (candidate) => {
    const hit = { ...candidate, ...(await index.passage(candidate.number)) };
    return { ...hit, score: hit.score * closeness(hit, query) };
  };
  let pages = byPage(sections);
  if (phrases.length) {
    const best = await Promise.all(sections.slice(0, MOST_READ).map(read));
    pages = byPage(best.filter(({ title, text }) => phrases.every((each) => fold(`${title}\n${text}`).includes(each))));
  }
  const marked = found.filter(({ clause }) => clause.boost >= 0.5);
  return {
    forms: new Map(marked.flatMap(({ forms }, clause) => forms.map((form) => [form, clause]))),
    pageCount: pages.length,
    async next() {
      const candidates = pages.splice(0, PAGES_AT_ONCE).flatMap(worthShowing);
      return byPage(
        await Promise.all(candidates.map((each) => ("text" in each ? /** @type {Hit} */ (each) : read(each)))),
      );
    },
  };
}
