// Small choices of the reader's, each kept in the browser as {version, …}.

const VERSION = 1;

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @returns {Record<string, any>} Empty if storage is blocked, damaged or of another version.
 */
export function readStored(area, key) {
  try {
    const stored = JSON.parse(window[area].getItem(key) ?? "{}");
    return stored.version === VERSION ? stored : {};
  } catch {
    return {};
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} key
 * @param {object} values
 */
export function writeStored(area, key, values) {
  try {
    // What a later version stored is left for it.
    if (Number(window[area].getItem(key)?.match(/"version":(\d+)/)?.[1]) > VERSION) return;
    window[area].setItem(key, JSON.stringify({ version: VERSION, ...values }));
  } catch {
    // Storage is blocked or full, so the choice lasts only for this page.
  }
}
