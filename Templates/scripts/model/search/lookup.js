// Says which parts of a long page hold a word or an id. PartLookup.swift describes the format.

import { hashOfID } from "../../text/id-hash.js";
import { config } from "../config.js";
import { partCount } from "../store.js";
import { forEachPosting, ShardLoader } from "./shards.js";

const PARTS_PER_GROUP = 5;
/** The words that start with a letter or two may fill many shards, and the first matches need only some. */
const SHARDS_PER_START = 2;

const loader = new ShardLoader();
const address = new URL(config.lookup ?? "", location.href);

/** @returns {Promise<{starts: string[], words: string[], ids: string[], fields: string[]}>} */
export function lookupCatalogue() {
  return loader.catalogue(address);
}

/**
 * @param {string} word Folded.
 * @param {boolean} isAnywhere Whether it may stand inside another word, which takes all the shards to know. If not,
 *   the answer may leave parts out.
 * @returns {Promise<Set<number>>}
 */
export async function partsWithWord(word, isAnywhere) {
  const { starts, words } = await lookupCatalogue();
  const first = starts.findLastIndex((start) => start <= word);
  const isNear = (/** @type {number} */ shard) =>
    shard === first || (shard > first && shard < first + SHARDS_PER_START && starts[shard].startsWith(word));
  const hashes = words.filter((_, shard) => isAnywhere || isNear(shard));
  const found = new Set();
  for (const text of await Promise.all(hashes.map((hash) => loader.shard(address, "words", hash)))) {
    for (let at = text.indexOf(word); at >= 0 && found.size < partCount; ) {
      const start = text.lastIndexOf("\n", at) + 1;
      const [tab, end] = [text.indexOf("\t", start), text.indexOf("\n", at)];
      if (isAnywhere ? at < tab : at === start) {
        forEachPosting(text.slice(tab + 1, end), (group, mask) => {
          for (let bit = 0; bit < PARTS_PER_GROUP; bit++)
            if ((mask >> bit) & 1) found.add(group * PARTS_PER_GROUP + bit);
        });
      }
      at = text.indexOf(word, end);
    }
  }
  return found;
}

/**
 * The part that holds an id if any does, and now and then one that does not.
 * @param {string} id
 */
export async function partsWithId(id) {
  const hash = hashOfID(id);
  const print = String.fromCharCode(...[0, 6, 12].map((shift) => 63 + ((hash >>> shift) & 63)));
  const { ids } = await lookupCatalogue();
  const lines = (await loader.shard(address, "ids", ids[(hash >>> 18) % ids.length])).split("\n");
  return lines.flatMap((line, part) => (line.match(/.../g)?.includes(print) ? [part] : []));
}
