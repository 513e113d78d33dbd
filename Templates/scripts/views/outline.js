// How the outline behaves. Every page starts with it, so it is never loaded apart. outline-view.js draws it.

import { toggleFold } from "../folding.js";
import { zoomTo } from "../navigation.js";
import { outlineWindow, visibleWalk } from "../outline-view.js";
import { config } from "../page.js";

/** @type {Partial<import("../lib/active-view.js").Behaviour>} */
export const view = {
  folds: true,
  activate: (row, isDeep) => toggleFold(row, isDeep),
  followStep: (row) => zoomTo(row),
  next: (row) => visibleWalk.next(row),
  // The browser keeps the place itself when every row is in the HTML.
  place: () => (config.isComplete || !scrollY ? -1 : outlineWindow().firstInSight),
};
