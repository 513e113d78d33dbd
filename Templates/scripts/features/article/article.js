// What prose needs beyond the outline's own script. It works on the drawn text only.

import { all } from "../../dom/elements.js";
import { say } from "../../model/strings.js";
import { prepareMarker, startAnnotations } from "./annotations.js";
import { addCodeTools } from "./code.js";
import { followScheme } from "./pictures.js";
import { makeTabs, startTabs } from "./tabs.js";

const main = document.querySelector("main") ?? document.body;
/** Rows are drawn anew by the filter, a zoom or a view. */
const observer = new MutationObserver(enhance);

function enhance() {
  for (const tabs of all(".tabs:not(.tp-tabs)", main)) makeTabs(tabs);
  for (const block of all(".text :not(.tp-code) > pre, .text > pre", main)) addCodeTools(block);
  for (const link of all(".footnote-back:not([aria-label])", main)) link.setAttribute("aria-label", say("backToText"));
  for (const marker of all("a.annotation:not([aria-expanded])", main)) prepareMarker(marker);
  followScheme(main);
  observer.takeRecords();
}

export function startArticle() {
  enhance();
  startTabs();
  startAnnotations();
  observer.observe(main, { childList: true, subtree: true });
  addEventListener("treepress:scheme", () => followScheme(main));
}
