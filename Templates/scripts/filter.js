// The filter box: runs the query on each keystroke, and steps through the matches.

import { writeAddress } from "./address.js";
import { openPathTo } from "./folding.js";
import { Folds } from "./folds.js";
import { activeView } from "./lib/active-view.js";
import { say } from "./lib/strings.js";
import { quotedTags } from "./lib/tags.js";
import { announce, config, html, stage, themed } from "./page.js";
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

/** A reader who never comes to the filter never downloads the index. */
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
 * Brings `state.filter` up to date with the query, the zoom and the hiding of completed rows.
 * @param {string} query
 * @returns {Promise<boolean>} False if another query came while the index was loading.
 */
export async function computeFilter(query = state.query) {
  state.query = query;
  if (filterBox.value !== query) filterBox.value = query;
  const terms = termsOf(query);
  if (terms.length && !isSearchReady()) {
    filterStatus.textContent = "";
    loadingBar.hidden = false;
    await prepareFilter();
    if (query !== state.query) return false;
  }
  loadingBar.hidden = true;
  const tags = quotedTags(fold(query));
  state.filter = terms.length
    ? { terms, tags, folds: new Folds(), ...search(terms, state.top, state.hidesDone, tags) }
    : null;
  const count = state.filter?.count;
  filterStatus.textContent = count === undefined ? "" : say("matchCount", { count });
  emptyNotice.hidden = count !== 0;
  stage.hidden = count === 0;
  html.classList.toggle("filtering", terms.length > 0);
  siteSearch.search = `q=${encodeURIComponent(query)}`;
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
  if (!(await computeFilter(query))) return;
  const { filter } = state;
  state.target = -1;
  chooseFirstMatch();
  await refresh();
  if (filter && scrollY > stageTop - 100) scrollTo(0, stageTop - 100);
  announce("filter", { query, count: filter?.count ?? null });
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
  filterBox.addEventListener("focus", prepareFilter);
  filterBox.addEventListener("input", () => setQuery(filterBox.value));
  if (document.activeElement === filterBox) prepareFilter();
}
