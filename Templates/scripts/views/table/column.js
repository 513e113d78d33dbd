// The values of the table's columns: their order among siblings, and their sums.

import { html } from "../../dom/elements.js";
import { keysOf, LINKED_SUM, TOTAL, UNREADABLE, WRONG_TOTAL } from "../../model/keys.js";
import { recordOf, visitParts } from "../../model/store.js";
import { say } from "../../model/strings.js";
import { endOf, ends, isParent, parents } from "../../model/tree.js";
import { plainText } from "../../text/markup.js";
import { durationText, numberText, sumUp } from "../../text/sums.js";
import { FEW_ROWS, rankAtOnce, rankInSlices } from "./text-order.js";

function language() {
  try {
    return Intl.getCanonicalLocales(html.lang)[0];
  } catch {
    return "en";
  }
}

const collator = new Intl.Collator(language(), { numeric: true });

/** @param {number} parent */
function childrenOf(parent) {
  const rows = [];
  for (let row = parent + 1; row < endOf(parent); row = ends[row]) rows.push(row);
  return rows;
}

/** The lists of siblings that are too long to sort when they are first needed. */
function longSiblingLists() {
  const lists = [];
  for (let parent = -1; parent < parents.length; parent++) {
    const rows = endOf(parent) - parent > FEW_ROWS ? childrenOf(parent) : [];
    if (rows.length > FEW_ROWS) lists.push(rows);
  }
  return lists;
}

export class Column {
  /** @type {import("../../model/keys.js").Keys | undefined} */
  #keys;
  /** @type {Float64Array | undefined} */
  #sums;
  /** For text, each row's rank among its siblings, or NaN. */
  #ranks = new Float64Array();
  #facts;
  #place;

  /**
   * @param {import("../../model/config.js").Column} [facts] None for the title.
   * @param {number} [place] Among the fields.
   */
  constructor(facts, place = -1) {
    this.#facts = facts;
    this.#place = place;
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
    else if (!this.#ranks.length) this.#ranks = await this.#rankLongLists();
  }

  async #rankLongLists() {
    await visitParts(() => false);
    const ranks = new Float64Array(parents.length).fill(Number.NaN);
    await rankInSlices(longSiblingLists(), (row) => this.text(row), collator, ranks);
    return ranks;
  }

  get #allSums() {
    this.#sums ??=
      this.#keys &&
      sumUp(
        this.#keys.values,
        this.#keys.roles.map((role) => Number(role !== LINKED_SUM && role > 0)),
        parents,
      );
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
    const own = this.#keys?.roles[row] === LINKED_SUM ? Number.NaN : (this.#keys?.values[row] ?? Number.NaN);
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
    const [rows, keys] = [childrenOf(parent), this.#keys];
    if (!keys && rows.length <= FEW_ROWS) rankAtOnce(rows, (row) => this.text(row), collator, this.#ranks);
    const numbers = keys ? (isSummed && this.#allSums) || keys.values : this.#ranks;
    // A sheet's own total stays under its rows.
    const isLast = (/** @type {number} */ row) =>
      Number.isNaN(numbers[row]) || ([TOTAL, WRONG_TOTAL].includes(keys?.roles[row] ?? 0) && !isParent(row));
    const valued = rows.filter((row) => !isLast(row));
    valued.sort((first, second) => direction * (numbers[first] - numbers[second]));
    return valued.concat(rows.filter(isLast));
  }
}
