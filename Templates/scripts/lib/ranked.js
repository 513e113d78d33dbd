// A site's ranked results, whose script loads on first use.

import { config, toast } from "../page.js";
import { say } from "./strings.js";

/** @type {Promise<{showResults: (query: string) => unknown} | undefined> | undefined} */
let loading;

export function loadRanking() {
  loading ??= import("../search/results.js").catch(() => {
    loading = undefined;
    toast(say("loadFailed"));
    return undefined;
  });
  return loading;
}

/** @param {string} query */
export async function showRanked(query) {
  if (config.search && (query || loading)) await (await loadRanking())?.showResults(query);
}
