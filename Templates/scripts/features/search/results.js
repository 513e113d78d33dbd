// The ranked results of a site, a page at a time, with more as the reader scrolls.

import { filterBox } from "../../app/filter-box.js";
import { all, html, make } from "../../dom/elements.js";
import { config } from "../../model/config.js";
import { rank } from "../../model/search/ranking.js";
import { SiteIndex } from "../../model/search/site-index.js";
import { say } from "../../model/strings.js";
import { excerptOf, occurrences } from "../../text/excerpts.js";
import { stepsOf } from "../../text/query-language.js";
import { withMarks } from "./word-marks.js";

/** @typedef {import("../../model/search/ranking.js").Hit} Hit */
/** @typedef {import("../../model/search/ranking.js").Ranking} Ranking */

const MOST_MARKED_FORMS = 16;

export const list = make("ol", {});
export const notice = make("p", { className: "results-notice", ariaLive: "polite" });

/** @type {Promise<SiteIndex>} */
let index;
let [wantedQuery, shownQuery] = ["", ""];
/** @type {Ranking | null} */
let shown = null;
/** One search runs at a time, so that quick typing asks only for what its last letter needs. */
let latest = Promise.resolve();
const lastInSight = new IntersectionObserver((seen) => seen.some((last) => last.isIntersecting) && enqueue(showMore));

function openIndex() {
  index = SiteIndex.open(config.search ?? "");
  index.catch(() => {});
}

/** @param {() => Promise<void>} work */
function enqueue(work) {
  latest = latest.then(work).catch(() => {
    shownQuery = "";
    notice.className = "results-notice";
    notice.textContent = say("loadFailed");
  });
}

/**
 * @param {Hit} hit
 * @param {Map<string, number>} forms
 */
function resultFor({ address, place, pageTitle, above, title, text }, forms) {
  const words = [title, text, ...place, pageTitle, ...above].join(" ");
  const present = new Set(occurrences(words, forms).map(({ form }) => form));
  if (present.size) address.searchParams.set("mark", [...present].slice(0, MOST_MARKED_FORMS).join(" "));
  const link = make(
    "a",
    { href: address.href },
    make("strong", { dir: "auto" }, ...withMarks(title || pageTitle, forms)),
    " ",
    make("small", { dir: "auto" }, above.join(" › ")),
    " ",
    make("span", { dir: "auto" }, ...withMarks(excerptOf(text, forms), forms)),
  );
  const item = make("li", {}, link);
  item.dataset.result = "";
  return item;
}

/**
 * @param {Hit[]} hits Those of one page.
 * @param {Map<string, number>} forms
 */
function groupFor(hits, forms) {
  const [{ place, pageTitle }] = hits;
  const way = place.filter((step, at) => step !== (place[at + 1] ?? pageTitle)).map((step) => `${step} › `);
  const heading = make("p", { dir: "auto" }, ...way, make("b", {}, pageTitle));
  return make("li", {}, heading, make("ol", {}, ...hits.map((hit) => resultFor(hit, forms))));
}

/**
 * @param {Ranking} ranking
 * @param {Hit[][]} pages
 */
function append(ranking, pages) {
  list.append(...pages.map((hits) => groupFor(hits, ranking.forms)));
  lastInSight.disconnect();
  if (pages.length && list.lastElementChild) lastInSight.observe(list.lastElementChild);
}

async function showMore() {
  const ranking = shown;
  const pages = await ranking?.next();
  if (ranking && pages && ranking === shown) append(ranking, pages);
}

/** @param {string} query */
async function search(query) {
  const [choices = []] = stepsOf(query);
  const words = choices.flat().map(({ spelling }) => spelling);
  const isClosed = (/** @type {string} */ spelling) => /^["“„＂].*["“”＂]$/.test(spelling);
  const required = choices.filter((choice) => choice.length === 1).flat();
  const phrases = required.flatMap((term) => (isClosed(term.spelling) ? term.words : []));
  const ranking = await rank(await index, words.join(" ") + (/\s$/.test(query) ? " " : ""), phrases);
  return { ranking, pages: await ranking.next() };
}

/** @param {string} query */
async function update(query) {
  if (query !== wantedQuery || query === shownQuery) return;
  // The site may have been built again since the catalogue came.
  const { ranking, pages } = await search(query).catch(() => {
    openIndex();
    return search(query);
  });
  if (query !== wantedQuery) return;
  [shownQuery, shown] = [query, ranking];
  // The reader may have stepped into the last letter's results while these were on their way.
  const focused = all("a", list).indexOf(/** @type {HTMLElement} */ (document.activeElement));
  list.replaceChildren();
  append(ranking, pages);
  list.scrollTop = 0;
  if (focused >= 0) (all("a", list)[focused] ?? filterBox).focus();
  notice.className = pages.length ? "results-spoken" : "results-notice";
  notice.textContent = pages.length ? say("resultCount", { count: ranking.pageCount }) : say("noPages");
  html.classList.toggle("has-results", pages.length > 0);
}

/** @param {string} query */
export function showResults(query) {
  wantedQuery = query;
  if (query.trim()) return enqueue(() => update(query));
  [shownQuery, shown, notice.textContent] = ["", null, ""];
  list.replaceChildren();
  html.classList.remove("has-results");
}

export function resultsShown() {
  return latest;
}

openIndex();
