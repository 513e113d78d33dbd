// The sidebar's filter: the entries whose labels match, under their ancestors.

import { all, make } from "../../dom/elements.js";
import { markMatchedText } from "../../dom/highlight.js";
import { say } from "../../model/strings.js";
import { escapeHTML } from "../../text/markup.js";
import { fold, termsOf } from "../../text/query.js";
import { loadEntries } from "./sidebar-entries.js";

const MOST_MATCHES = 300;

/**
 * @param {import("./sidebar-entries.js").Entries} entries
 * @param {number[]} matches In order.
 */
function markupOf(entries, matches) {
  const kept = new Set();
  for (const match of matches) {
    for (let entry = match; entry >= 0 && !kept.has(entry); entry = entries.parents[entry]) kept.add(entry);
  }
  /** @type {Map<number, string>} The markup inside each entry. From the end, so that children come first. */
  const insides = new Map();
  for (const entry of [...kept].sort((first, second) => second - first)) {
    // A match with none below it opens to all its children.
    const inside = insides.get(entry) ?? entries.gap(entries.siblings(entry + 1, entries.ends[entry]));
    const own = entries.markup(entry, inside, insides.has(entry), (text) => `<i class="title">${escapeHTML(text)}</i>`);
    insides.set(entries.parents[entry], own + (insides.get(entries.parents[entry]) ?? ""));
  }
  return insides.get(-1) ?? "";
}

/**
 * @param {HTMLElement} sidebar
 * @param {HTMLInputElement} box
 * @param {HTMLElement} lists What the results stand in for.
 */
export function startSidebarFilter(sidebar, box, lists) {
  const results = make("div", { className: "tp-entries tp-sifted", hidden: true });
  lists.after(results);
  /** @type {string[] | undefined} */
  let labels;
  let scroll = 0;

  const showMatches = async () => {
    const entries = await loadEntries(sidebar);
    const terms = termsOf(box.value);
    if (!entries) return;
    if (!lists.hidden) scroll = lists.scrollTop;
    lists.hidden = terms.length > 0;
    results.hidden = !lists.hidden;
    if (!terms.length) {
      lists.scrollTop = scroll;
      return results.replaceChildren();
    }
    labels ??= entries.list.map(([, label = "", , number = ""]) => fold(`${number} ${label}`));
    const matches = labels.flatMap((label, entry) => (terms.every((term) => label.includes(term)) ? [entry] : []));
    const rest = matches.splice(MOST_MATCHES).length;
    results.innerHTML = `<ul>${markupOf(entries, matches)}</ul>`;
    markMatchedText(results, terms);
    for (const label of all(".title", results)) label.replaceWith(...label.childNodes);
    for (const link of results.querySelectorAll("a")) {
      if (link.href === lists.querySelector("a[aria-current]")?.toString()) link.setAttribute("aria-current", "page");
    }
    if (rest || !matches.length)
      results.append(make("p", {}, rest ? say("moreCount", { count: rest }) : say("noPages")));
    results.scrollTop = 0;
  };

  loadEntries(sidebar);
  box.addEventListener("input", showMatches);
  box.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") all("a:has(mark)", results)[0]?.click();
    if (event.key !== "Escape" || !box.value) return;
    event.preventDefault();
    box.value = "";
    showMatches();
  });
  if (box.value) showMatches();
}
