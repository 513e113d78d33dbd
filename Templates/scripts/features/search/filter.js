// The filter box: runs the query on each keystroke, and steps through the matches.

import { writeAddress } from "../../app/address.js";
import { chooseFirstMatch, goTo } from "../../app/current-row.js";
import { refresh } from "../../app/drawing.js";
import { filterBox, filterHooks } from "../../app/filter-box.js";
import { openPathTo } from "../../app/folding.js";
import { html, stage, themed } from "../../dom/elements.js";
import { announce } from "../../dom/events.js";
import { reportLoadFailure } from "../../dom/toast.js";
import { keepTypedText } from "../../dom/typed-text.js";
import { config } from "../../model/config.js";
import { Folds } from "../../model/folds.js";
import { isSearchReady, prepareSearch, search } from "../../model/search/bitmaps.js";
import { nextMatch } from "../../model/search/matches.js";
import { state } from "../../model/state.js";
import { say } from "../../model/strings.js";
import { fold, termsOf } from "../../text/query.js";
import { quotedTags } from "../../text/tags.js";
import { asksSite, leaveSiteSearch, loadSiteSearch, searchSite } from "./site-search.js";

const filterStatus = themed("span", "[role=status]");
const loadingBar = themed("progress", ".filter progress");
const emptyNotice = themed("p", ".empty");
const siteSearch = themed("a", ".site-search");

/** @type {Promise<void> | null} */
let preparing = null;
/** Counts the reader's changes to the query, so that one which waited can tell that it is no longer the last. */
let turn = 0;

/** Loads all the rows. A reader who never comes to the filter never downloads them. */
function prepareFilter() {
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
 * @param {import("./answers.js").Answer | null} answer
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
 * Brings `state.filter` up to date with the query, the zoom and the hiding of completed rows. It gives up if another
 * query comes while the index is loading.
 * @param {string} query
 * @param {boolean} mayBeEarly Whether the first matches will do for now. They will not if a row is to be gone to.
 */
async function computeFilter(query = state.query, mayBeEarly = !location.hash && !history.state) {
  const wasOn = state.filter !== null;
  state.query = query;
  const isForSite = !query && !wasOn && asksSite();
  if (filterBox.value !== query && !isForSite) filterBox.value = query;
  const [terms, folded] = [termsOf(query), fold(query)];
  const mayAsk = /(^|\s)(OR|NOT|AND|>)\s/.test(query) || folded.includes(":");
  /** @type {import("./answers.js").Answer | null} */
  let answer = null;
  if (terms.length && (mayAsk || !isSearchReady())) {
    filterStatus.textContent = "";
    loadingBar.hidden = false;
    try {
      if (!config.lookup) await prepareFilter();
      if (config.lookup || mayAsk) {
        const answers = await import("./answers.js");
        answer = await answers.answer(query, mayBeEarly, loadingBar);
      }
    } catch (error) {
      loadingBar.hidden = true;
      reportLoadFailure();
      throw error;
    }
    if (query !== state.query) return;
  }
  const tags = quotedTags(folded);
  if (terms.length) answer ??= { terms, tags, ...search(terms, state.top, state.hidesDone, tags) };
  const filter = answer && { ...answer, folds: new Folds() };
  state.filter = filter;
  showAnswer(query, answer);
  filter?.finish?.(filter, () => showAnswer(query, filter));
}

/**
 * @param {string} query
 * @param {boolean} isNewEntry Whether Back should undo it.
 */
export async function setQuery(query, isNewEntry = false) {
  const mine = ++turn;
  const isLatest = () => mine === turn && query === state.query;
  const stageTop = scrollY && stage.getBoundingClientRect().top + scrollY;
  await computeFilter(query, true);
  if (!isLatest()) return;
  const { filter } = state;
  // An answer that is not yet whole announces itself when it is.
  const isFinal = !filter?.finish;
  state.target = -1;
  chooseFirstMatch();
  await refresh();
  if (!isLatest()) return;
  if (filter && scrollY > stageTop - 100) scrollTo(0, stageTop - 100);
  if (isFinal) announce("filter", { query, count: filter?.count ?? null });
  writeAddress(isNewEntry, "");
}

/** @param {number} direction */
export async function stepThroughMatches(direction) {
  if (!state.filter?.count) return;
  const row = nextMatch(state.filter.marks, state.target < 0 && direction < 0 ? 0 : state.target, direction);
  state.target = row;
  if (await openPathTo(row, false)) await refresh(row);
  await goTo(row, { focuses: false, isTarget: true });
}

function followBox() {
  if (asksSite()) return searchSite();
  leaveSiteSearch();
  return setQuery(filterBox.value);
}

export function startFilter() {
  filterHooks.update = computeFilter;
  filterHooks.setQuery = setQuery;
  filterHooks.typedQuery = () => (asksSite() ? "" : filterBox.value);
  const warmUp = () => {
    if (asksSite()) loadSiteSearch();
    else if (config.lookup) import("./answers.js").catch(() => {});
    else prepareFilter();
  };
  keepTypedText(filterBox);
  filterBox.addEventListener("focus", warmUp);
  filterBox.addEventListener("input", followBox);
  filterBox.addEventListener("click", () => asksSite() && searchSite());
  if (asksSite()) filterBox.value ||= new URLSearchParams(location.search).get("search") ?? "";
  if (filterBox.value && asksSite()) searchSite();
  if (document.activeElement === filterBox) warmUp();
  if (/[?&]mark=/.test(location.search)) import("./arrival-marks.js");
}
