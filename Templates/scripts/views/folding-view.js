// What the outline, the table and the map share: rows that fold, under a row zoomed into.

import { toggleFold } from "../app/folding.js";
import { zoomTo } from "../app/navigation.js";
import { state } from "../model/state.js";

export const FOLDING_VIEW = {
  folds: true,
  followsLinks: true,
  activate: toggleFold,
  followStep: zoomTo,
  trailEnd: () => state.top,
};
