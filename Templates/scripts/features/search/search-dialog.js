// The site's search, over the page. The page's own box is its input, and only the styles move that.

import { filterBox, filterHooks } from "../../app/filter-box.js";
import { changeEntry, currentAddress, flushEntry } from "../../app/history.js";
import { all, closest, html, make, themed } from "../../dom/elements.js";
import { state } from "../../model/state.js";
import { say } from "../../model/strings.js";
import { list, notice, resultsShown, showResults } from "./results.js";
import "../../../styles/results.css";

const dialog = filterBox.parentElement ?? make("div", {});
const usualRole = dialog.getAttribute("role") ?? "search";
const outlineLink = themed("a", ".site-search");
const commandKey = /Mac|iP/.test(navigator.platform) ? "⌘" : "Ctrl";

/**
 * @param {string} label
 * @param {string} keys
 * @param {() => unknown} onclick
 */
function button(label, keys, onclick) {
  return make("button", { type: "button", onclick }, keys && make("kbd", { ariaHidden: "true" }, keys), label);
}

const foot = make(
  "p",
  { className: "results-foot" },
  button(say("filterPage"), "⇧ ↵", filterPage),
  outlineLink.isConnected ? button(say("filterSite"), `${commandKey} ↵`, filterSite) : "",
  document.querySelector("dialog.help") ? button(say("searchHelp"), "", showHelp) : "",
);
const closeButton = button(say("close"), "", giveUp);
const panel = make("section", { className: "results", ariaLabel: say("results") }, list, notice, foot);
const backdrop = make("div", { className: "results-backdrop", onclick: giveUp });

const isOpen = () => html.matches(".tp-searching");

/** @param {string} query What Back should come to, or nothing. */
function keepInAddress(query) {
  const url = new URL(currentAddress());
  if (!query && !url.searchParams.has("search")) return;
  if (query) url.searchParams.set("search", query);
  else url.searchParams.delete("search");
  changeEntry({ url: url.href });
  flushEntry();
}

export function openDialog() {
  if (!isOpen()) {
    html.classList.add("tp-searching");
    dialog.classList.add("tp-dialog");
    dialog.setAttribute("role", "dialog");
    dialog.setAttribute("aria-label", say("search"));
    dialog.append(closeButton, panel);
    dialog.before(backdrop);
  }
  showResults(filterBox.value);
}

export function closeDialog() {
  if (!isOpen()) return;
  html.classList.remove("tp-searching");
  if (dialog.contains(document.activeElement)) filterBox.focus({ preventScroll: true });
  dialog.classList.remove("tp-dialog");
  dialog.setAttribute("role", usualRole);
  dialog.removeAttribute("aria-label");
  for (const part of [closeButton, panel, backdrop]) part.remove();
  showResults("");
  keepInAddress("");
}

/** Leaves the page as it was before the search. */
function giveUp() {
  closeDialog();
  filterBox.value = state.query;
  filterBox.blur();
}

function filterPage() {
  closeDialog();
  filterHooks.setQuery(filterBox.value);
}

function filterSite() {
  outlineLink.search = `q=${encodeURIComponent(filterBox.value)}`;
  location.assign(outlineLink.href);
}

function showHelp() {
  giveUp();
  themed("dialog", "dialog.help").showModal();
}

/** The results for the last letter may still be on their way. */
async function openFirst() {
  await resultsShown();
  all("[data-result] > a", list)[0]?.click();
}

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | false} False leaves the key to the browser.
 */
function commandFor({ key, target, shiftKey, ctrlKey, metaKey }) {
  const [links, stops] = [all("a", list), [filterBox, ...all("a, button", dialog)]];
  const [at, stop] = [links, stops].map((items) => items.indexOf(/** @type {HTMLElement} */ (target)));
  if (key === "Escape") return giveUp;
  if (key === "Enter" && target === filterBox)
    return ctrlKey || metaKey ? filterSite : shiftKey ? filterPage : openFirst;
  if (key === "ArrowDown") return () => links[at + 1]?.focus();
  if (key === "ArrowUp") return () => (links[at - 1] ?? filterBox).focus();
  if (key === "Tab") return () => stops.at((stop + (shiftKey ? -1 : 1)) % stops.length)?.focus();
  const isTyping = key === "Backspace" || (key.length === 1 && !ctrlKey && !metaKey);
  if (isTyping && !(key === " " && closest(target, "button"))) filterBox.focus();
  return false;
}

addEventListener(
  "keydown",
  (event) => {
    if (!isOpen() || event.altKey || event.isComposing || event.keyCode === 229) return;
    // The page's own keys would act on the rows behind.
    event.stopPropagation();
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  },
  true,
);
list.addEventListener("click", (event) => {
  if (!closest(event.target, "a") || event.ctrlKey || event.metaKey || event.shiftKey) return;
  // This also makes a hit on this very page differ in more than its fragment, so that the browser loads it.
  keepInAddress(filterBox.value);
});
