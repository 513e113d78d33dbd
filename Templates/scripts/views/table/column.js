// The values of the table's columns: their order among siblings, and their sums.

import { html } from "../../dom/elements.js";
import { config } from "../../model/config.js";
import { recordOf, visitParts } from "../../model/store.js";
import { endOf, ends, parents } from "../../model/tree.js";
import { plainText } from "../../text/markup.js";
import { decimalMark, readNumber, sumUp } from "../../text/numbers.js";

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
  /** @type {Float64Array | undefined} */
  #values;
  /** @type {Float64Array | undefined} */
  #sums;
  /** How its numbers are written. A column of mixed units has no sum. */
  #form = { mark: ".", places: 0, before: "", after: "", units: new Set() };

  /**
   * @param {string | null} name Null for the title.
   * @param {boolean} isNumeric
   * @param {number} letters The length of most of its values.
   */
  constructor(name, isNumeric = false, letters = 0) {
    this.name = name;
    this.isNumeric = isNumeric;
    this.letters = letters;
  }

  /** @param {number} row */
  text(row) {
    const { title, fields } = recordOf(row);
    const written = this.name === null ? title : (fields.find(({ name }) => name === this.name)?.value ?? "");
    return /[<&]/.test(written) ? plainText(written) : written;
  }

  /** Loads every row, which sorting and summing need. It gives way to the page between parts. */
  async load() {
    await visitParts(() => false);
    if (!this.isNumeric || this.#values) return;
    /** @type {string[]} */
    const texts = [];
    for (let row = 0; row < config.rowCount; row++) {
      if (row % 50_000 === 49_999) await new Promise((resume) => setTimeout(resume));
      texts.push(this.text(row));
    }
    const form = this.#form;
    form.mark = decimalMark(texts, (1.5).toLocaleString(language()).includes(",") ? "," : ".");
    this.#values = Float64Array.from(texts, (text) => {
      const number = text && readNumber(text, form.mark);
      if (!number) return Number.NaN;
      const unit = number.before + number.after.trim();
      form.places = Math.max(form.places, Math.min(number.places, 8));
      if (unit && !form.units.has(unit)) {
        form.units.add(unit);
        form.before = number.before;
        form.after = number.after;
      }
      return number.value;
    });
  }

  get canBeSummed() {
    return this.#form.units.size < 2;
  }

  get #allSums() {
    this.#sums ??= this.#values && sumUp(this.#values, parents);
    return this.#sums;
  }

  /**
   * The sum of the rows under a row, written as the column's numbers are. Empty if it is the row's own value.
   * @param {number} row -1 for the whole outline.
   */
  sum(row) {
    const { mark, places, before, after } = this.#form;
    const sum = this.#allSums?.at(row) ?? Number.NaN;
    if (Number.isNaN(sum) || (row >= 0 && sum.toFixed(places) === this.#values?.[row].toFixed(places))) return "";
    const digits = Math.abs(sum).toLocaleString(mark === "." ? "en" : "de", {
      minimumFractionDigits: places,
      maximumFractionDigits: places,
    });
    return (sum < 0 ? "−" : "") + before + digits + after;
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
    const numbers = isSummed ? this.#allSums : this.#values;
    if (numbers) {
      const valued = rows.filter((row) => !Number.isNaN(numbers[row]));
      valued.sort((first, second) => direction * (numbers[first] - numbers[second]));
      return valued.concat(rows.filter((row) => Number.isNaN(numbers[row])));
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
