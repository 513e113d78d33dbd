// Tabs. Choosing a label chooses it in every set that has it, here and on the reader's next pages.

import { all, closest, html, make } from "../../dom/elements.js";
import { readStored, writeStored } from "../../model/stored.js";
import { idIn } from "../../text/addresses.js";

const STORAGE_KEY = "treepress-tabs";
const MOST_LABELS = 30;

const stored = readStored("localStorage", STORAGE_KEY).labels;
/** @type {string[]} The latest choice first. */
let preferred = Array.isArray(stored) ? stored : [];
let count = 0;

/** @param {Element} set */
const panelsOf = (set) => all(":scope > .tab", set);
/** @param {Element} set */
const buttonsOf = (set) => all(":scope > .tp-tab-list > *", set);
/** @param {Element} button */
const labelOf = (button) => button.textContent.trim();

/**
 * @param {Element} set
 * @param {number} chosen
 */
function show(set, chosen) {
  for (const [index, panel] of panelsOf(set).entries()) panel.classList.toggle("tp-chosen", index === chosen);
  for (const [index, button] of buttonsOf(set).entries()) {
    button.setAttribute("aria-selected", String(index === chosen));
    button.tabIndex = index === chosen ? 0 : -1;
  }
}

/** @param {HTMLElement} button */
function choose(button) {
  const [label, top] = [labelOf(button), button.getBoundingClientRect().top];
  preferred = [label, ...preferred.filter((other) => other !== label)].slice(0, MOST_LABELS);
  writeStored("localStorage", STORAGE_KEY, { labels: preferred });
  for (const set of all(".tp-tabs")) {
    const buttons = buttonsOf(set);
    const index = buttons.includes(button) ? buttons.indexOf(button) : buttons.map(labelOf).indexOf(label);
    if (index >= 0) show(set, index);
  }
  // The sets above may have changed their height.
  scrollBy(0, button.getBoundingClientRect().top - top);
}

/** @param {KeyboardEvent} event */
function step(event) {
  const button = closest(event.target, "[role=tab]");
  const buttons = all("[role=tab]", /** @type {Element} */ (event.currentTarget));
  if (!button || event.altKey || event.ctrlKey || event.metaKey) return;
  const [at, forward] = [buttons.indexOf(button), html.dir === "rtl" ? -1 : 1];
  const index = { ArrowRight: at + forward, ArrowLeft: at - forward, Home: 0, End: -1 }[event.key];
  // Up and down scroll, as anywhere in the text.
  if (/^Arrow/.test(event.key)) event.stopPropagation();
  if (index === undefined) return;
  event.preventDefault();
  const next = buttons[(index + buttons.length) % buttons.length];
  next.focus();
  choose(next);
}

/** @param {HTMLElement} set */
export function makeTabs(set) {
  const panels = panelsOf(set);
  const list = make("div", { className: "tp-tab-list", onkeydown: step });
  list.setAttribute("role", "tablist");
  for (const [index, panel] of panels.entries()) {
    const label = panel.querySelector(":scope > .tab-label")?.textContent || String(index + 1);
    const button = make("button", { type: "button", id: `tp:tab-${++count}`, onclick: () => choose(button) }, label);
    panel.id ||= `tp:panel-${count}`;
    button.setAttribute("role", "tab");
    button.setAttribute("aria-controls", panel.id);
    panel.setAttribute("role", "tabpanel");
    panel.setAttribute("aria-labelledby", button.id);
    list.append(button);
  }
  set.classList.add("tp-tabs");
  if (panels.length) set.prepend(list);
  const labels = buttonsOf(set).map(labelOf);
  const showBest = () => {
    // A match of the filter or a search comes before the reader's habit.
    const counts = panels.map((panel) => new Set(all("mark", panel).map((mark) => mark.textContent)).size);
    const choices = [...preferred.map((label) => labels.indexOf(label)), ...panels.keys()];
    show(set, choices.find((index) => counts[index] === Math.max(...counts)) ?? 0);
  };
  set.addEventListener("beforematch", showBest);
  showBest();
}

/** Shows the tabs that hide what the address names. */
function revealTarget() {
  const id = idIn(location.hash);
  const target = id && (document.getElementById(id) ?? document.querySelector(`[data-anchor="${CSS.escape(id)}"]`));
  if (!target) return;
  const hidden = all(".tp-tabs > .tab:not(.tp-chosen)").filter((panel) => panel.contains(target));
  for (const panel of hidden) {
    const set = /** @type {Element} */ (panel.parentElement);
    show(set, panelsOf(set).indexOf(panel));
  }
  if (hidden.length) target.scrollIntoView();
}

export function startTabs() {
  revealTarget();
  addEventListener("hashchange", revealTarget);
  addEventListener("treepress:ready", revealTarget);
}
