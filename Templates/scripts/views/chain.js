// How the chain behaves. chain-view.js draws it.

import { chainView } from "../chain-view.js";
import { openChain } from "../navigation.js";
import { isParent, pathTo } from "../tree.js";
import { goTo } from "../views.js";

/** @type {import("../lib/active-view.js").ViewModule} */
export const view = {
  ...chainView,
  activate: (row) => (isParent(row) ? openChain(row) : goTo(row)),
  followStep: (row) => openChain(row, pathTo(chainView.trailEnd(), row)[0]),
};
