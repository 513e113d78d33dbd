// Decides whether the box searches the site or filters the page, and loads the search on first use.

import { filterBox } from "../../app/filter-box.js";
import { html } from "../../dom/elements.js";
import { reportLoadFailure } from "../../dom/toast.js";
import { config } from "../../model/config.js";
import { isEmbedded } from "../../model/embedded.js";
import { state } from "../../model/state.js";

/** A question about the tree has only the tree's answer. */
const ABOUT_TREE = /(^|\s)(NOT|>)\s+\S|(^|\s)(tag|is|has|kind):\S/;

/** @type {Promise<{openDialog: () => void, closeDialog: () => void} | undefined> | undefined} */
let loading;

export const hasSiteSearch = Boolean(config.search) && !isEmbedded;

export function loadSiteSearch() {
  loading ??= import("./search-dialog.js").catch(() => {
    loading = undefined;
    reportLoadFailure();
    return undefined;
  });
  return loading;
}

/** Whether what is in the box is meant for the site. A filter that is on goes on until it is cleared. */
export function asksSite() {
  if (!hasSiteSearch || ABOUT_TREE.test(filterBox.value)) return false;
  return html.matches(".tp-searching") || (!state.query && !config.filtersFirst);
}

/** Opens the dialog, or brings it up to date with the box. */
export async function searchSite() {
  (await loadSiteSearch())?.openDialog();
}

export async function leaveSiteSearch() {
  (await loading)?.closeDialog();
}
