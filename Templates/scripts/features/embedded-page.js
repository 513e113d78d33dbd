// An embedded page tells its host how tall it is, and opens other pages outside its frame.

import { closest, html } from "../dom/elements.js";

/** A view that fills its window, whatever that is, asks for this many pixels. */
const VIEW_HEIGHT = 520;
/** A longer outline scrolls in its frame, where it can go on drawing only what is near the screen. */
const MOST_HEIGHT = 6000;

function report() {
  const isOutline = (html.dataset.view ?? "outline") === "outline";
  const height = isOutline ? Math.ceil(document.body.getBoundingClientRect().height) : VIEW_HEIGHT;
  parent.postMessage({ treepress: "height", height: Math.min(height, MOST_HEIGHT) }, "*");
}

/** @param {MouseEvent} event */
function openOutside({ target }) {
  const link = closest(target, "a[href]:not([download])");
  if (!(link instanceof HTMLAnchorElement)) return;
  if (link.origin !== new URL(location.href).origin || link.pathname !== location.pathname) link.target ||= "_blank";
}

export function startEmbedded() {
  html.classList.add("tp-embedded");
  const scheme = new URLSearchParams(location.search).get("scheme");
  if (scheme === "light" || scheme === "dark") html.dataset.scheme = scheme;

  new ResizeObserver(report).observe(document.body);
  addEventListener("treepress:ready", report);
  addEventListener("message", ({ source, data }) => source === parent && data?.treepress === "measure" && report());
  addEventListener("click", openOutside);
  report();
}
