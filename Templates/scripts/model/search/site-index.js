// Reads a site's ranked index, a shard at a time. RankedIndex.swift describes the format.

import { slugOf } from "../../text/slug.js";
import { ShardLoader } from "./shards.js";

/**
 * @typedef {{starts: number[], hashes: string[]}} Shards Each holds the lines from its start on.
 * @typedef {object} Catalogue
 * @property {number} pageCount
 * @property {number} sectionCount
 * @property {string} language
 * @property {number[]} initials The first character of each shard of terms.
 * @property {Shards} terms
 * @property {Shards} postings
 * @property {Shards} passages
 *
 * @typedef {{number: number, count: number, stem: string, forms: string[]}} Entry A stem, and the words that have it.
 * @typedef {object} Passage
 * @property {URL} address
 * @property {string[]} place The labels above its page in the navigation.
 * @property {string} pageTitle
 * @property {string[]} above The titles between the page's and its own.
 * @property {string} title The page's, for the text at its top.
 * @property {string} text
 */

/** A typo in a word's first letter is looked for only where that takes no more shards than this. */
const FEW_SHARDS = 12;

const loader = new ShardLoader();

export class SiteIndex {
  /** @type {Map<string, string[]>} */
  #lines = new Map();
  /** @type {Entry[][]} */
  #entries = [];

  /**
   * @param {URL} address
   * @param {Catalogue} catalogue
   */
  constructor(address, catalogue) {
    this.address = address;
    this.catalogue = catalogue;
  }

  /** @param {string} path */
  static async open(path) {
    // The catalogue keeps its name from one build to the next, so no cache may answer for it.
    const address = new URL(`${path}?${Date.now()}`, location.href);
    return new SiteIndex(address, await loader.catalogue(address));
  }

  /**
   * @param {"terms" | "postings" | "passages"} kind
   * @param {number} shard
   */
  async #shard(kind, shard) {
    const hash = this.catalogue[kind].hashes[shard];
    const lines = this.#lines.get(hash) ?? (await loader.shard(this.address, kind, hash)).split("\n").slice(0, -1);
    this.#lines.set(hash, lines);
    return lines;
  }

  /**
   * @param {"postings" | "passages"} kind
   * @param {number} number
   * @returns {Promise<string[]>} Those of its shard, with that line last.
   */
  async #linesUpTo(kind, number) {
    const { starts } = this.catalogue[kind];
    const shard = starts.findLastIndex((start) => start <= number);
    return (await this.#shard(kind, shard)).slice(0, number - starts[shard] + 1);
  }

  /** @param {number} shard */
  async #entriesIn(shard) {
    this.#entries[shard] ??= (await this.#shard("terms", shard)).map((line, index) => {
      const [count, stem, ...forms] = line.split(" ");
      return { number: this.catalogue.terms.starts[shard] + index, count: Number(count), stem, forms };
    });
    return this.#entries[shard];
  }

  /**
   * The terms that start as a word does, and some others.
   * @param {string} word
   */
  async entriesNear(word) {
    const shard = this.catalogue.initials.findLastIndex((initial) => initial <= (word.codePointAt(0) ?? 0));
    return shard < 0 ? [] : this.#entriesIn(shard);
  }

  /** All the terms of a modest site, and none of a large one. */
  async allEntries() {
    const shards = this.catalogue.initials.length > FEW_SHARDS ? [] : this.catalogue.initials;
    return (await Promise.all(shards.map((_, shard) => this.#entriesIn(shard)))).flat();
  }

  /** @param {Entry} entry */
  async postings(entry) {
    return (await this.#linesUpTo("postings", entry.number)).at(-1) ?? "";
  }

  /**
   * @param {number} place
   * @returns {Promise<Passage>}
   */
  async passage(place) {
    let [anchor, steps, text] = ["", [""], ""];
    for (const line of await this.#linesUpTo("passages", place)) {
      const [own, kept, ...rest] = line.split("\t");
      [anchor, text] = [own, rest.pop() ?? ""];
      steps = [...steps.slice(0, Number(kept)), ...rest];
    }
    const [address, depth, ...titles] = steps;
    const labels = titles.splice(0, Number(depth));
    const [pageTitle, title] = [titles[0], titles[titles.length - 1]];
    const above = titles.slice(1, -1).filter(Boolean);
    if (anchor.startsWith("+")) anchor = `#${slugOf(title)}${anchor.slice(1)}`;
    return { address: new URL(`../${address}${anchor}`, this.address), place: labels, pageTitle, above, title, text };
  }
}
