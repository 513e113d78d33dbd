// Puts a site's sections in order for a query. The build has weighed each term in each page and section, so what is
// left is how rare the terms are, and how much of the query each place covers.

import { clausesOf } from "../../text/clauses.js";
import { fold } from "../../text/query.js";
import { forEachPosting } from "./shards.js";
import { corrections, variantsOf } from "./term-variants.js";

/**
 * @typedef {import("./site-index.js").SiteIndex} SiteIndex
 * @typedef {import("../../text/clauses.js").Clause} Clause
 * @typedef {{place: number, page: number, score: number}} Candidate
 * @typedef {import("./site-index.js").Passage & Candidate} Hit
 * @typedef {object} Found
 * @property {Clause} clause
 * @property {string[]} forms
 * @property {number} rarity
 * @property {Map<number, number>} weights By place.
 */

export const MOST_HITS = 6;
/** How many sections are read, at most, in search of a quoted phrase. */
const MOST_READ = 48;
const SECTION_SHARE = 0.8;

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
    let page = 0;
    forEachPosting(lines[at], (place, value) => {
      if (value & 1) page = place;
      pageOf.set(place, page);
      weights.set(place, Math.max(weights.get(place) ?? 0, (value >> 1) * similarity));
      if (similarity === best) (value & 1 ? pages : sections).add(place);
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
 * The best section of each page first, and then the others.
 * @template {Candidate} Item
 * @param {Item[]} candidates
 */
function spread(candidates) {
  const seen = new Set();
  /** @type {Item[][]} */
  const [firsts, others] = [[], []];
  for (const candidate of candidates.sort(
    (first, second) => second.score - first.score || first.place - second.place,
  )) {
    (seen.has(candidate.page) ? others : firsts).push(candidate);
    seen.add(candidate.page);
  }
  return [...firsts, ...others];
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
  if (!/\W/.test(phrase)) return 1;
  return squeezed(title).includes(phrase) ? 1.25 : squeezed(text).includes(phrase) ? 1.15 : 1;
}

/**
 * @param {SiteIndex} index
 * @param {string} query
 * @param {string[]} phrases Folded text that a hit must hold as it stands.
 * @returns {Promise<{hits: Hit[], forms: Map<string, number>}>} With the forms to mark, and the clause of each.
 */
export async function rank(index, query, phrases) {
  /** @type {Map<number, number>} */
  const pageOf = new Map();
  const clauses = clausesOf(query, index.catalogue.language);
  const found = await Promise.all(clauses.map((clause) => find(clause, index, pageOf)));
  const scores = scoresOf(found);
  const sections = [...scores].flatMap(([place, score]) => {
    const page = pageOf.get(place) ?? place;
    return page === place ? [] : [{ place, page, score: (scores.get(page) ?? 0) + SECTION_SHARE * score }];
  });
  const candidates = phrases.length
    ? sections.sort((first, second) => second.score - first.score).slice(0, MOST_READ)
    : spread(sections).slice(0, MOST_HITS);
  /** @type {Hit[]} */
  const hits = [];
  while (candidates.length && hits.length < MOST_HITS) {
    const next = candidates.splice(0, MOST_HITS);
    for (const hit of await Promise.all(
      next.map(async (each) => ({ ...each, ...(await index.passage(each.place)) })),
    )) {
      if (!phrases.every((phrase) => fold(`${hit.title}\n${hit.text}`).includes(phrase))) continue;
      hits.push({ ...hit, score: hit.score * closeness(hit, query) });
    }
  }
  const marked = found.filter(({ clause }) => clause.boost >= 0.5);
  return {
    hits: spread(hits).slice(0, MOST_HITS),
    forms: new Map(marked.flatMap(({ forms }, clause) => forms.map((form) => [form, clause]))),
  };
}
