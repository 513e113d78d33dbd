// How much of the top of the window is taken by what sticks there.

import { all } from "./elements.js";

/** @param {string} selector What may be stuck. */
export function stickyHeight(selector = ".tp-header, .toolbar") {
  const ends = all(selector).map((element) => {
    const { position, top } = getComputedStyle(element);
    return position === "sticky" ? (Number.parseFloat(top) || 0) + element.offsetHeight : 0;
  });
  return Math.max(0, ...ends);
}
