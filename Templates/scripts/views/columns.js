// How the columns behave. columns-view.js draws them.

import { columnsView, enterLastColumn, isNarrow } from "../columns-view.js";
import { focusQuietly } from "../drawn.js";
import { addEntry } from "../lib/history.js";
import { goTo } from "../views.js";

/** @type {import("../lib/active-view.js").ViewModule} */
export const view = {
  ...columnsView,
  followsLinks: false,
  async activate(row) {
    // On a phone each column is a screen of its own, which Back should leave.
    if (isNarrow()) addEntry({});
    await goTo(row);
    focusQuietly(enterLastColumn());
  },
  settle: enterLastColumn,
};
