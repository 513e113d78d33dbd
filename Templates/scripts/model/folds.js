// A reader's folds. They are kept by row id, so they outlast a rebuild.

import { idOf } from "./store.js";
import { levels, parents } from "./tree.js";

/**
 * A row's id with whether it is open, or with how many levels are open from it down. The id "" is the whole outline.
 * @typedef {[id: string, fold: boolean | number]} FoldRule
 */

export const ALL_LEVELS = 9999;
const STORED_RULES = 5000;

/** Rules in the order they were made. The latest one that reaches a row decides. */
export class Folds {
  /** @type {Map<string, {isOpen: boolean, time: number}>} */
  #single = new Map();
  /** @type {Map<string, {depth: number, time: number}>} */
  #deep = new Map();
  time = 0;

  /**
   * @param {string} id
   * @param {boolean | number} fold
   */
  set(id, fold) {
    const time = ++this.time;
    if (typeof fold === "boolean") {
      this.#single.set(id, { isOpen: fold, time });
      return;
    }
    if (!id) for (const rules of [this.#single, this.#deep]) rules.clear();
    this.#deep.set(id, { depth: fold, time });
  }

  /**
   * Whether a row is open, if any rule says.
   * @param {number} row
   * @returns {boolean | undefined}
   */
  get(row) {
    const whole = this.#deep.get("");
    let latest = this.#single.size ? this.#single.get(idOf(row)) : undefined;
    latest ??= whole && { isOpen: levels[row] < whole.depth, time: whole.time };
    for (let above = row; this.#deep.size > (whole ? 1 : 0) && above >= 0; above = parents[above]) {
      const rule = idOf(above) && this.#deep.get(idOf(above));
      if (rule && rule.time > (latest?.time ?? 0)) {
        latest = { isOpen: levels[row] - levels[above] < rule.depth, time: rule.time };
      }
    }
    return latest?.isOpen;
  }

  /** @returns {FoldRule[]} */
  toJSON() {
    const rules = [...this.#single, ...this.#deep].sort((first, second) => first[1].time - second[1].time);
    return rules
      .filter(([id], index) => !id || index >= rules.length - STORED_RULES)
      .map(([id, rule]) => [id, "depth" in rule ? rule.depth : rule.isOpen]);
  }
}
