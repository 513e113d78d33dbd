// Marks the words that led a reader here from a result, until they search again or press Escape.

import { filterBox } from "../../app/filter-box.js";
import { changeEntry, currentAddress } from "../../app/history.js";
import { decorators } from "../../dom/drawn-rows.js";
import { all } from "../../dom/elements.js";
import { textNodes } from "../../dom/highlight.js";
import { state } from "../../model/state.js";
import { withMarks } from "./word-marks.js";

const forms = new Set(new URLSearchParams(location.search).get("mark")?.split(" "));

/** @param {HTMLElement} element */
function markWords(element) {
  if (!forms.size || state.filter) return;
  for (const node of textNodes(element)) {
    const isText = !node.parentElement?.closest("mark, button, svg, math, .count, .progress");
    const pieces = isText ? withMarks(node.data, forms) : [];
    for (const piece of pieces) if (typeof piece !== "string") piece.className = "found";
    if (pieces.length > 1) node.replaceWith(...pieces);
  }
}

/** Opens the tabs and closed blocks that hide a mark, and keeps the section where it stands on the screen. */
function revealMarks() {
  const [section] = all(":target");
  const top = section?.getBoundingClientRect().top ?? 0;
  for (const block of all(".text details:has(mark.found)")) block.setAttribute("open", "");
  for (const tabs of all(".tp-tabs:has(mark.found)")) tabs.dispatchEvent(new Event("beforematch"));
  if (section) scrollBy(0, section.getBoundingClientRect().top - top);
}

function clearMarks() {
  if (!forms.size) return;
  forms.clear();
  for (const mark of all("mark.found")) mark.replaceWith(...mark.childNodes);
  const url = new URL(currentAddress());
  url.searchParams.delete("mark");
  changeEntry({ url: url.href });
}

for (const element of all("h1, .intro, .stage")) markWords(element);
revealMarks();
decorators.push(markWords);
// Before the filter puts the page's own rows aside.
addEventListener("input", ({ target }) => target === filterBox && clearMarks(), true);
addEventListener("keydown", ({ key }) => key === "Escape" && clearMarks());
