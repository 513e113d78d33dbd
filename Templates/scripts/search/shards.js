// Loads the small files of an index. They are classic scripts, because `fetch` does not work from `file://`.

import { make } from "../page.js";

/** As in Shard.swift. */
const VERSION = 1;

/** @type {Map<string, Promise<any>>} */
const requests = new Map();

/**
 * The value that a file holds. A load that failed is tried again when next asked for.
 * @param {URL} address
 */
function load({ href }) {
  const request =
    requests.get(href) ??
    new Promise((resolve, reject) => {
      const script = make("script", { src: href });
      script.onload = script.onerror = () => {
        script.remove();
        if ("holds" in script) return resolve(script.holds);
        requests.delete(href);
        reject(new Error(`could not load ${href}`));
      };
      document.head.append(script);
    });
  requests.set(href, request);
  return request;
}

/** @param {URL} address */
export async function loadCatalogue(address) {
  const catalogue = await load(address);
  if (catalogue.version !== VERSION) throw new Error(`${address} is from another version of treepress`);
  return catalogue;
}

/**
 * @param {URL} catalogue
 * @param {string} kind
 * @param {string} hash
 * @returns {Promise<string>}
 */
export function loadShard(catalogue, kind, hash) {
  return load(new URL(`${kind}.${hash}.js`, catalogue));
}

/**
 * Reads pairs of packed numbers, as PostingLists.swift writes them.
 * @param {string} line
 * @param {(place: number, value: number) => void} visit
 */
export function forEachPosting(line, visit) {
  let index = 0;
  const next = () => {
    let [number, unit] = [0, 1];
    for (; line.charCodeAt(index) >= 93; unit *= 32) number += (line.charCodeAt(index++) - 93) * unit;
    return number + (line.charCodeAt(index++) - 40) * unit;
  };
  for (let place = 0; index < line.length; ) {
    place += next();
    visit(place, next());
  }
}
