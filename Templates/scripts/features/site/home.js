// A link to a row of the whole outline, or to a filter of it, may name the front page. It is sent on.

import { config } from "../../model/config.js";
import { idIn } from "../../text/addresses.js";

/** @param {string} id */
function isHere(id) {
  if (!id) return false;
  return id === "top" || document.getElementById(id) || document.querySelector(`[data-anchor="${CSS.escape(id)}"]`);
}

export function forwardOutlineLinks() {
  const outline = document.querySelector("a[data-from-home]");
  const parameters = new URLSearchParams(location.search);
  if (!(outline instanceof HTMLAnchorElement) || parameters.has("embed")) return;
  const leave = () => location.replace(outline.href + location.search + location.hash);
  const followFragment = () => location.hash && idIn(location.hash) && !isHere(idIn(location.hash)) && leave();
  // This page writes its own filter into its address, and must keep that on Back and reload.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const asksOutline = ["q", "view", "zoom"].some((name) => parameters.has(name)) && visit?.type === "navigate";
  if (asksOutline && !idIn(location.hash) && !isHere(parameters.get("zoom") ?? "")) return leave();
  if (!config.isComplete) return addEventListener("treepress:ready", followFragment);
  // A filter or a zoom draws only some of the rows.
  const ids = new Set([...document.querySelectorAll("[id]")].map((element) => element.id));
  followFragment();
  addEventListener("hashchange", () => ids.has(idIn(location.hash)) || followFragment());
}
