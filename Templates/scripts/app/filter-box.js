// What navigation needs of the filter, which is a feature and so lies above it.

import { themed } from "../dom/elements.js";

export const filterBox = themed("input", "input[type=search]");

/** The filter sets these when it starts. */
export const filterHooks = {
  /** @type {(query?: string) => Promise<void>} Brings `state.filter` up to date with the rest of the state. */
  update: async () => {},
  /** @type {(query: string) => Promise<void>} Filters the page, as if the reader had asked. */
  setQuery: async () => {},
  /** What the reader has typed, unless it is meant for the site's search. */
  typedQuery: () => "",
};
