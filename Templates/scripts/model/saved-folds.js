// Keeps the reader's folds in the browser. Version 1 is {version, folds: FoldRule[], hidesDone}.

import { config } from "./config.js";
import { isEmbedded } from "./embedded.js";
import { state } from "./state.js";

const VERSION = 1;
const pagePath = config.foldsAt
  ? new URL(config.foldsAt, location.href).pathname
  : location.pathname.replace(/index\.html$/, "");
const storageKey = `treepress:${pagePath}`;
// Two frames of one page, and the page itself, would otherwise fold each other.
let maySave = !isEmbedded;

export function restoreFolds() {
  if (isEmbedded) return;
  try {
    const stored = JSON.parse(localStorage.getItem(storageKey) ?? "{}");
    // What a later version stored is left for it.
    maySave = !(stored.version > VERSION);
    if (stored.version !== VERSION) return;
    for (const [id, fold] of stored.folds) state.folds.set(id, fold);
    state.hidesDone = stored.hidesDone === true;
  } catch {
    // Storage is blocked or damaged, so the author's folds stand.
  }
}

export function saveFolds() {
  try {
    const { folds, hidesDone } = state;
    if (maySave) localStorage.setItem(storageKey, JSON.stringify({ version: VERSION, folds, hidesDone }));
  } catch {
    // Storage is blocked or full, so the folds last only for this visit.
  }
}
