// The best few results in the whole site, above the tree of matches.

import { filterBox } from "../../app/filter-box.js";
import { all, closest, html, make, stage } from "../../dom/elements.js";
import { config } from "../../model/config.js";
import { rank } from "../../model/search/ranking.js";
import { SiteIndex } from "../../model/search/site-index.js";
import { state } from "../../model/state.js";
import { say } from "../../model/strings.js";
import { excerptOf, occurrences } from "../../text/excerpts.js";
import { stepsOf } from "../../text/query-language.js";
import { withMarks } from "./word-marks.js";
import "../../../styles/results.css";

const MOST_MARKED_FORMS = 16;

const isOutline = stage.querySelector(".linked") !== null;
const list = make("ol", {});
const notice = make("p", { className: "results-notice" });
const helpButton = make("button", { type: "button" }, say("searchHelp"));
const spoken = make("p", { className: "results-spoken", ariaLive: "polite" });
const panel = make(
  "section",
  { className: "results", hidden: true, ariaLabel: say("results") },
  list,
  notice,
  make(
    "p",
    { className: "results-foot" },
    make("span", { className: "some" }, isOutline ? say("matches") : say("onThisPage")),
    make("span", { className: "none" }, isOutline ? say("noneInTheOutline") : say("noneOnThisPage")),
    document.querySelector("dialog.help") ? helpButton : "",
  ),
);

/** @type {Promise<SiteIndex>} */
let index;
let shownQuery = "";
/** One search runs at a time, so that quick typing asks only for what its last letter needs. */
let latest = Promise.resolve();

function openIndex() {
  index = SiteIndex.open(config.search ?? "");
  index.catch(() => {});
}

/**
 * @param {import("../../model/search/ranking.js").Hit} hit
 * @param {Map<string, number>} forms
 */
function resultFor({ address, path, title, text }, forms) {
  const present = new Set(occurrences(`${title} ${text} ${path.join(" ")}`, forms).map(({ form }) => form));
  if (present.size) address.searchParams.set("mark", [...present].slice(0, MOST_MARKED_FORMS).join(" "));
  const steps = path.filter((step, at) => step && step !== (path[at + 1] ?? title));
  const link = make(
    "a",
    { href: address.href },
    make("strong", { dir: "auto" }, ...withMarks(title || steps.pop() || "", forms)),
    " ",
    make("small", { dir: "auto" }, steps.join(" › ")),
    " ",
    make("span", { dir: "auto" }, ...withMarks(excerptOf(text, forms), forms)),
  );
  const item = make("li", {}, link);
  item.dataset.result = "";
  return item;
}

/**
 * A question about the tree has only the tree's answer.
 * @param {string} query
 */
async function resultsFor(query) {
  const steps = stepsOf(query);
  const terms = steps.flat(2);
  if (steps.length !== 1 || terms.some(({ test, isNegated }) => isNegated || !["text", "field"].includes(test))) {
    return [];
  }
  const words = terms.map(({ spelling }) => spelling).join(" ") + (/\s$/.test(query) ? " " : "");
  const isClosed = (/** @type {string} */ spelling) => /^["“„＂].*["“”＂]$/.test(spelling);
  const required = steps[0].filter((choice) => choice.length === 1).flat();
  const phrases = required.flatMap((term) => (isClosed(term.spelling) ? term.words : []));
  const search = async () => rank(await index, words, phrases);
  // The site may have been built again since the catalogue came.
  const { hits, forms } = await search().catch(() => {
    openIndex();
    return search();
  });
  return hits.map((hit) => resultFor(hit, forms));
}

/** @param {string} query */
async function update(query) {
  if (query !== state.query || query === shownQuery) return;
  const items = await resultsFor(query).catch(() => null);
  if (query !== state.query) return;
  shownQuery = items ? query : "";
  // The reader may have stepped into the last letter's results while these were on their way.
  const focused = all("a", list).indexOf(/** @type {HTMLElement} */ (document.activeElement));
  list.replaceChildren(...(items ?? []));
  if (focused >= 0) (all("a", list)[focused] ?? filterBox).focus();
  notice.textContent = items ? "" : say("loadFailed");
  spoken.textContent = items?.length ? say("resultCount", { count: items.length }) : notice.textContent;
  panel.hidden = items?.length === 0;
  html.classList.toggle("has-results", Boolean(items?.length));
  if (!panel.hidden && document.activeElement === filterBox) panel.scrollIntoView({ block: "nearest" });
}

/** @param {string} query */
export function showResults(query) {
  if (query.trim()) {
    latest = latest.then(() => update(query));
    return latest;
  }
  // At once, so that the page goes back to where the reader was.
  shownQuery = "";
  panel.hidden = true;
  list.replaceChildren();
  html.classList.remove("has-results");
}

/** @param {KeyboardEvent} event */
function followKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.keyCode === 229) return;
  const links = all("a", list);
  const at = links.indexOf(/** @type {HTMLElement} */ (target));
  if (at < 0 && target !== filterBox) return;
  if (key === "Enter" && at < 0 && !event.shiftKey) {
    // The results for the last letter may still be on their way.
    if (shownQuery !== state.query) latest.then(() => shownQuery === state.query && all("a", list)[0]?.click());
    else links[0]?.click();
    if (links.length) event.preventDefault();
  } else if (key === "ArrowDown" && links.length) {
    event.preventDefault();
    (links[at + 1] ?? all("[data-row][tabindex='0']", stage)[0])?.focus();
  } else if (key === "ArrowUp" && at >= 0) {
    event.preventDefault();
    (links[at - 1] ?? filterBox).focus();
  } else if (at >= 0 && (key === "Backspace" || key === "Escape" || (key.length === 1 && key !== "/"))) {
    filterBox.focus();
  }
}

helpButton.dataset.action = "help";
(document.querySelector("main > .site-search") ?? stage).before(panel, spoken);
addEventListener("keydown", followKey, true);
// A hit on this very page may have its address already, and then the browser would do nothing.
list.addEventListener("click", ({ target }) => {
  if (closest(target, "a")?.getAttribute("href") === location.href) location.reload();
});
openIndex();
