// The filter box: runs the query on each keystroke, and steps through the matches.

import { writeAddress } from "./address.js";
import { openPathTo } from "./folding.js";
import { Folds } from "./folds.js";
import { activeView } from "./lib/active-view.js";
import { loadRanking, showRanked } from "./lib/ranked.js";
import { say } from "./lib/strings.js";
import { quotedTags } from "./lib/tags.js";
import { announce, config, html, stage, themed, toast } from "./page.js";
import { fold, termsOf } from "./query.js";
import { isSearchReady, MATCH, prepareSearch, search } from "./search.js";
import { state } from "./state.js";
import { goTo, refresh, setCurrent } from "./views.js";

export const filterBox = themed("input", "input[type=search]");
const filterStatus = themed("span", "[role=status]");
const loadingBar = themed("progress", ".filter progress");
const emptyNotice = themed("p", ".empty");
const siteSearch = themed("a", ".site-search");

/** @type {Promise<void> | null} */
let preparing = null;

/** Loads all the rows. A reader who never comes to the filter never downloads them. */
export function prepareFilter() {
  preparing ??= prepareSearch((fraction) => {
    loadingBar.value = fraction;
  }).catch((error) => {
    preparing = null;
    loadingBar.hidden = true;
    throw error;
  });
  return preparing;
}

/**
 * @param {string} query
 * @param {import("./search/answers.js").Answer | null} answer
 */
function showAnswer(query, answer) {
  const count = answer?.finish ? undefined : answer?.count;
  loadingBar.hidden = !answer?.finish;
  filterStatus.textContent = count === undefined ? "" : say("matchCount", { count });
  emptyNotice.hidden = count !== 0;
  stage.hidden = count === 0;
  html.classList.toggle("filtering", answer !== null);
  siteSearch.search = `q=${encodeURIComponent(query)}`;
}

/**
 * Brings `state.filter` up to date with the query, the zoom and the hiding of completed rows.
 * @param {string} query
 * @param {boolean} mayBeEarly Whether the first matches will do for now. They will not if a row is to be gone to.
 * @returns {Promise<boolean>} False if another query came while the index was loading.
 */
export async function computeFilter(query = state.query, mayBeEarly = !location.hash && !history.state) {
  state.query = query;
  if (filterBox.value !== query) filterBox.value = query;
  const ranking = showRanked(query);
  const [terms, folded] = [termsOf(query), fold(query)];
  const mayAsk = /(^|\s)(OR|NOT|AND|>)\s/.test(query) || folded.includes(":");
  /** @type {import("./search/answers.js").Answer | null} */
  let answer = null;
  if (terms.length && (mayAsk || !isSearchReady())) {
    filterStatus.textContent = "";
    loadingBar.hidden = false;
    // The ranked results need far fewer bytes, so they go first.
    if (config.addresses[0] && !isSearchReady()) await ranking;
    try {
      if (!config.lookup) await prepareFilter();
      if (config.lookup || mayAsk) {
        answer = await (await import("./search/answers.js")).answer(query, mayBeEarly, loadingBar);
      }
    } catch (error) {
      loadingBar.hidden = true;
      toast(say("loadFailed"));
      throw error;
    }
    if (query !== state.query) return false;
  }
  const tags = quotedTags(folded);
  if (terms.length) answer ??= { terms, tags, ...search(terms, state.top, state.hidesDone, tags) };
  const filter = answer && { ...answer, folds: new Folds() };
  state.filter = filter;
  showAnswer(query, answer);
  filter?.finish?.(filter, () => showAnswer(query, filter));
  return true;
}

/** A view that shows one path goes to a match. */
export function chooseFirstMatch() {
  const { filter, current } = state;
  if (filter?.count && !activeView().folds && !(filter.marks[current] & MATCH)) setCurrent(nextMatch(-1, 1));
}

/**
 * @param {string} query
 * @param {boolean} isNewEntry Whether Back should undo it.
 */
export async function setQuery(query, isNewEntry = false) {
  const stageTop = scrollY && stage.getBoundingClientRect().top + scrollY;
  if (!(await computeFilter(query, true))) return;
  const { filter } = state;
  state.target = -1;
  chooseFirstMatch();
  await refresh();
  if (filter && scrollY > stageTop - 100) scrollTo(0, stageTop - 100);
  if (!filter?.finish) announce("filter", { query, count: filter?.count ?? null });
  writeAddress(isNewEntry, "");
}

/**
 * @param {number} from
 * @param {number} direction 1 or -1. The search wraps round.
 */
function nextMatch(from, direction) {
  let row = from;
  do row = (row + direction + config.rowCount) % config.rowCount;
  while (!((state.filter?.marks[row] ?? MATCH) & MATCH));
  return row;
}

/** @param {number} direction */
export async function stepThroughMatches(direction) {
  if (!state.filter?.count) return;
  const row = nextMatch(state.target < 0 && direction < 0 ? 0 : state.target, direction);
  state.target = row;
  if (await openPathTo(row, false)) await refresh(row);
  await goTo(row, { focuses: false, isTarget: true });
}

export function startFilter() {
  const warmUp = () => {
    if (config.search) loadRanking();
    else if (config.lookup) import("./search/answers.js").catch(() => {});
    else prepareFilter();
  };
  filterBox.addEventListener("focus", warmUp);
  filterBox.addEventListener("input", () => setQuery(filterBox.value));
  if (document.activeElement === filterBox) warmUp();
  if (/[?&]mark=/.test(location.search)) import("./search/arrival.js");
}
