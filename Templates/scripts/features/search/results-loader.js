// A site's ranked results, whose script loads on first use.

import { reportLoadFailure } from "../../dom/toast.js";
import { config } from "../../model/config.js";

/** @type {Promise<{showResults: (query: string) => unknown} | undefined> | undefined} */
let loading;

export function loadRanking() {
  loading ??= import("./results.js").catch(() => {
    loading = undefined;
    reportLoadFailure();
    return undefined;
  });
  return loading;
}

/** @param {string} query */
export async function showRanked(query) {
  if (config.search && (query || loading)) await (await loadRanking())?.showResults(query);
}
