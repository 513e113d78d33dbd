// A link to a row of the whole outline, or to a filter of it, may name the front page, or a page that has
// been split. It is sent on.

import { config } from "../../model/config.js";
import { idIn } from "../../text/addresses.js";

/** @param {string} id */
function isHere(id) {
  if (!id) return false;
  return id === "top" || document.getElementById(id) || document.querySelector(`[data-anchor="${CSS.escape(id)}"]`);
}

/**
 * Whether a row is here only as a link to its own page.
 * @param {string} id
 */
function isLinkToBranch(id) {
  return config.movedRows && document.getElementById(id)?.matches(".linked");
}

/**
 * @param {string} id
 * @param {string} outline Where the whole outline is, if this is the front page.
 */
async function leave(id, outline) {
  const branch = id && config.movedRows ? await import("./moved-rows.js").then((rows) => rows.pageOfMovedRow(id)) : "";
  if (branch || outline) location.replace((branch || outline) + location.search + location.hash);
}

export function forwardOutlineLinks() {
  const link = document.querySelector("a[data-from-home]");
  const outline = link instanceof HTMLAnchorElement ? link.href : "";
  const parameters = new URLSearchParams(location.search);
  if (!(outline || config.movedRows) || parameters.has("embed")) return;
  const followFragment = () => {
    const id = idIn(location.hash);
    if (id && (!isHere(id) || isLinkToBranch(id))) leave(id, outline).catch(() => {});
  };
  // This page writes its own filter into its address, and must keep that on Back and reload.
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  const asksOutline = ["q", "view", "zoom"].some((name) => parameters.has(name)) && visit?.type === "navigate";
  const zoom = parameters.get("zoom") ?? "";
  if (asksOutline && !idIn(location.hash) && (!isHere(zoom) || isLinkToBranch(zoom))) {
    if (outline) return leave("", outline);
    leave(zoom, "").catch(() => {});
  }
  if (!config.isComplete) return addEventListener("treepress:ready", followFragment);
  // A filter or a zoom draws only some of the rows.
  const ids = new Set([...document.querySelectorAll("[id]:not(.linked)")].map((element) => element.id));
  followFragment();
  addEventListener("hashchange", () => ids.has(idIn(location.hash)) || followFragment());
}
