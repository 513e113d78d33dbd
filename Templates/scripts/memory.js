// Keeps the reader's folds in the browser. Version 1 is {version, folds: FoldRule[], hidesDone}.

import { isEmbedded } from "./lib/embedded.js";
import { config } from "./page.js";
import { state } from "./state.js";

const MEMORY_VERSION = 1;
const memoryKey = `treepress:${
  config.foldsAt ? new URL(config.foldsAt, location.href).pathname : location.pathname.replace(/index\.html$/, "")
}`;
// Two frames of one page, and the page itself, would otherwise fold each other.
let mayRemember = !isEmbedded;

export function recall() {
  if (isEmbedded) return;
  try {
    const stored = JSON.parse(localStorage.getItem(memoryKey) ?? "{}");
    // What a later version stored is left for it.
    mayRemember = !(stored.version > MEMORY_VERSION);
    if (stored.version !== MEMORY_VERSION) return;
    for (const [id, fold] of stored.folds) state.folds.set(id, fold);
    state.hidesDone = stored.hidesDone === true;
  } catch {
    // Storage is blocked or damaged, so the author's folds stand.
  }
}

export function remember() {
  try {
    const { folds, hidesDone } = state;
    if (mayRemember) localStorage.setItem(memoryKey, JSON.stringify({ version: MEMORY_VERSION, folds, hidesDone }));
  } catch {
    // Storage is blocked or full, so the folds last only for this visit.
  }
}
