// The sidebar: fills in what the page's HTML left out, and keeps the reader's folds and place from page to page.

import { all, closest, html, make, themed } from "../../dom/elements.js";
import { reportLoadFailure } from "../../dom/toast.js";
import { keepTypedText } from "../../dom/typed-text.js";
import { readStored, writeStored } from "../../model/stored.js";
import { loadEntries } from "./sidebar-entries.js";

const sidebar = themed("nav", ".tp-sidebar");
const lists = themed("div", ".tp-entries");
const storageKey = `treepress-sidebar:${new URL(sidebar.dataset.root || ".", location.href).pathname}`;
const stored = readStored("sessionStorage", storageKey);
/** @type {Map<string, boolean>} Whether each entry that the reader has folded is open, by its id. */
const folds = new Map(Object.entries(stored.folds ?? {}));

/** @param {Element} within */
const foldsIn = (within) => /** @type {HTMLDetailsElement[]} */ (all("details", within));

/** @param {HTMLElement} gap */
async function fill(gap) {
  const entries = await loadEntries(sidebar);
  const list = gap.parentElement;
  if (!entries || !list) return;
  const innerHTML = entries.filling(gap, (id, isOpenAtFirst) => folds.get(id) ?? isOpenAtFirst);
  const { content } = make("template", { innerHTML });
  const first = gap.contains(document.activeElement) && all("a:not(.tp-more), summary", content)[0];
  gap.replaceWith(content);
  if (first) first.focus();
}

/** @param {Element} fold */
async function fillIfEmpty(fold) {
  const [gap] = all(":scope[open] > ul > [data-first]:only-child", fold);
  if (gap) await fill(gap);
}

/** @param {HTMLElement | null} link The one that is being followed. */
function keep(link) {
  // What was open only for this page's sake stays so, or the list would jump under the pointer.
  for (const fold of link ? foldsIn(lists) : []) if (fold.open) folds.set(fold.dataset.id ?? "", true);
  const offset = link && link.getBoundingClientRect().top - lists.getBoundingClientRect().top;
  const to = link instanceof HTMLAnchorElement ? link.pathname : null;
  writeStored("sessionStorage", storageKey, { folds: Object.fromEntries(folds), scroll: lists.scrollTop, to, offset });
}

function returnToPlace() {
  lists.scrollTop = Number(stored.scroll) || 0;
  const current = lists.querySelector("[aria-current]");
  if (!current) return;
  const offset = current.getBoundingClientRect().top - lists.getBoundingClientRect().top;
  if (stored.to === location.pathname) lists.scrollTop += offset - stored.offset;
  else if (offset < 0 || offset > lists.clientHeight - 40) lists.scrollTop += offset - lists.clientHeight / 2;
}

/** @param {KeyboardEvent} event */
function move(event) {
  const { key, target } = event;
  const isInBox = target instanceof HTMLInputElement;
  if (!/^(Arrow|Home|End)/.test(key) || event.altKey || event.ctrlKey || event.metaKey) return;
  if (isInBox && key !== "ArrowDown") return;
  event.preventDefault();
  const stops = all(".tp-sift, .tp-entries:not([hidden]) :is(a, summary:not(:empty))", sidebar).filter(
    (stop) => !stop.closest("details:not([open]) > ul"),
  );
  const item = closest(target, "li");
  const stopOf = (/** @type {Element | null | undefined} */ item) => stops.find((stop) => stop.closest("li") === item);
  const at = item ? stops.indexOf(stopOf(item) ?? stops[0]) : isInBox ? 0 : stops.length;
  if (key === "ArrowLeft" || key === "ArrowRight") {
    const opens = (key === "ArrowRight") !== (html.dir === "rtl");
    const [handle] = item ? all(`:scope > details${opens ? ":not([open])" : "[open]"} > summary`, item) : [];
    if (handle) handle.click();
    else if (!opens && item?.parentElement?.closest("li")) stopOf(item.parentElement.closest("li"))?.focus();
  } else {
    stops[{ ArrowDown: at + 1, ArrowUp: at - 1, Home: 1 }[key] ?? stops.length - 1]?.focus();
  }
}

/** @param {HTMLInputElement} box */
async function loadFilter(box) {
  try {
    const filter = await import("./sidebar-filter.js");
    filter.startSidebarFilter(sidebar, box, lists);
  } catch {
    reportLoadFailure();
  }
}

export function startSidebar() {
  for (const fold of foldsIn(lists)) {
    const holdsCurrent = fold.parentElement?.querySelector("[aria-current]");
    fold.open = Boolean(holdsCurrent) || (folds.get(fold.dataset.id ?? "") ?? fold.open);
  }
  returnToPlace();
  Promise.all(foldsIn(lists).map(fillIfEmpty)).then(returnToPlace);

  let isFollowing = false;
  sidebar.addEventListener("toggle", ({ target }) => fillIfEmpty(/** @type {Element} */ (target)), true);
  sidebar.addEventListener("keydown", move);
  sidebar.addEventListener("click", (event) => {
    const gap = closest(event.target, "[data-first]");
    if (gap) {
      event.preventDefault();
      return fill(gap);
    }
    if (!lists.contains(/** @type {Node} */ (event.target))) return;
    const [fold, link] = [closest(event.target, "summary")?.parentElement, closest(event.target, "a")];
    if (fold instanceof HTMLDetailsElement) folds.set(fold.dataset.id ?? "", !fold.open);
    isFollowing = link !== null;
    keep(link);
  });
  lists.addEventListener("scroll", () => {
    isFollowing = false;
  });
  addEventListener("pagehide", () => isFollowing || keep(null));
  const box = themed("input", ".tp-sift");
  keepTypedText(box);
  box.addEventListener("focus", () => loadFilter(box), { once: true });
}
