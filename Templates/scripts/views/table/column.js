// The values of the table's columns: their order among siblings, and their sums.

import { html } from "../../dom/elements.js";
import { keysOf, TOTAL, UNREADABLE, WRONG_TOTAL } from "../../model/keys.js";
import { recordOf, visitParts } from "../../model/store.js";
import { say } from "../../model/strings.js";
import { endOf, ends, isParent, parents } from "../../model/tree.js";
import { plainText } from "../../text/markup.js";
import { durationText, numberText, sumUp } from "../../text/sums.js";

/** Past this many siblings the language's own order takes seconds, so a simpler one is used. */
const MOST_COLLATED = 30_000;

function language() {
  try {
    return Intl.getCanonicalLocales(html.lang)[0];
  } catch {
    return "en";
  }
}

export class Column {
  /** @type {import("../../model/keys.js").Keys | undefined} */
  #keys;
  /** @type {Float64Array | undefined} */
  #sums;
  #facts;
  #place;

  /**
   * @param {import("../../model/config.js").Column} [facts] None for the title.
   * @param {number} [place] Among the fields.
   */
  constructor(facts, place = -1) {
    [this.#facts, this.#place] = [facts, place];
    this.name = facts?.name ?? null;
    this.letters = facts?.letters ?? 0;
    this.isNumeric = Boolean(facts?.type) && facts?.type !== "date";
    this.canBeSummed = Boolean(facts?.sum);
  }

  /** @param {number} row */
  text(row) {
    const { title, fields } = recordOf(row);
    const written = this.name === null ? title : (fields.find(({ name }) => name === this.name)?.value ?? "");
    return /[<&]/.test(written) ? plainText(written) : written;
  }

  /** Loads what sorting and summing need: its keys or, for text, every row. */
  async load() {
    if (this.#facts?.type) this.#keys = await keysOf(this.#place);
    else await visitParts(() => false);
  }

  get #allSums() {
    this.#sums ??= this.#keys && sumUp(this.#keys.values, this.#keys.roles, parents);
    return this.#sums;
  }

  /**
   * The sum of a row and those under it, written as the column's values are. Empty if it is the row's own value.
   * @param {number} row -1 for the whole outline.
   */
  sum(row) {
    const [style, sum] = [this.#facts?.sum, this.#allSums?.at(row) ?? Number.NaN];
    if (!style || Number.isNaN(sum) || this.#keys?.roles[row] === TOTAL) return "";
    const write = this.#facts?.type === "duration" ? durationText : numberText;
    const own = this.#keys?.values[row] ?? Number.NaN;
    return !Number.isNaN(own) && write(own, style) === write(sum, style) ? "" : write(sum, style);
  }

  /**
   * Why a row's value needs a second look, if it does.
   * @param {number} row
   */
  doubt(row) {
    const role = this.#keys?.roles[row];
    if (role === WRONG_TOTAL) return say("wrongTotal");
    return role === UNREADABLE ? say("notAdded") : "";
  }

  /** How its sums were worked out, in sentences. */
  get sumNotes() {
    const { hasSubtotals, hasTotalRows } = this.#facts ?? {};
    const count = this.#keys?.roles.filter((role) => role === WRONG_TOTAL || role === UNREADABLE).length;
    return [
      hasSubtotals && say("parentsAreSubtotals"),
      hasSubtotals === false && say("parentsAreAdded"),
      hasTotalRows && say("totalRowsNotAdded"),
      count && say("flaggedValues", { count }),
    ].filter(Boolean);
  }

  /**
   * A row's children in this column's order. Those with no value come last, whichever way it runs.
   * @param {number} parent
   * @param {number} direction 1 or -1.
   * @param {boolean} isSummed
   */
  sortedChildren(parent, direction, isSummed) {
    const rows = [];
    for (let row = parent + 1; row < endOf(parent); row = ends[row]) rows.push(row);
    const keys = this.#keys;
    if (keys) {
      const numbers = (isSummed && this.#allSums) || keys.values;
      // A sheet's own total stays under its rows.
      const isLast = (/** @type {number} */ row) => Number.isNaN(numbers[row]) || (keys.roles[row] && !isParent(row));
      const valued = rows.filter((row) => !isLast(row));
      valued.sort((first, second) => direction * (numbers[first] - numbers[second]));
      return valued.concat(rows.filter(isLast));
    }
    const isLong = rows.length > MOST_COLLATED;
    /** @param {string} text */
    const simple = (text) =>
      text
        .normalize("NFD")
        .toLowerCase()
        .replace(/\d+/g, (digits) => String.fromCharCode(48 + digits.length) + digits);
    /** @type {(first: string, second: string) => number} */
    const compare = isLong
      ? (first, second) => (first < second ? -1 : Number(first > second))
      : new Intl.Collator(language(), { numeric: true }).compare;
    const keyed = rows.map((row) => ({ row, key: isLong ? simple(this.text(row)) : this.text(row) }));
    const valued = keyed.filter(({ key }) => key).sort((first, second) => direction * compare(first.key, second.key));
    return [...valued, ...keyed.filter(({ key }) => !key)].map(({ row }) => row);
  }
}
