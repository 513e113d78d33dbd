// Draws the lines of a table that are in sight. Padding stands in for those around them, so scrolling seldom has to be
// corrected. The outline's RowWindow draws far more, which a line with a cell for every field cannot afford.

import { elementOf, register, rowAt, showCurrent } from "../../dom/drawn-rows.js";
import { all, make } from "../../dom/elements.js";
import { focusQuietly } from "../../dom/focus.js";
import { nearestOpen } from "../../model/open-walk.js";
import { isLoaded, loadRows } from "../../model/store.js";
import { Stretch } from "./stretch.js";

/** A table that is kept whole grows by this many screens at a time, after this many milliseconds. */
const GROWTH = { screens: 3, pause: 60 };

export class LineWindow {
  /** @type {Map<number, HTMLElement>} */
  #lines = new Map();
  /** How many screens are drawn on either side of the one in sight. */
  #reach = 1;
  #turn = 0;
  #isBusy = false;
  #timer = 0;

  /**
   * @param {HTMLElement} body
   * @param {import("./stretch.js").FlatWalk} walk
   * @param {(row: number) => string} markup One element, with the row's own inside it.
   * @param {boolean} isKeptWhole Whether every line is drawn in the end, for find-in-page.
   */
  constructor(body, walk, markup, isKeptWhole) {
    this.body = body;
    this.walk = walk;
    this.markup = markup;
    this.isKeptWhole = isKeptWhole;
    this.stretch = new Stretch(walk);
    for (const type of ["scroll", "resize"]) addEventListener(type, () => this.#follow(), { passive: true });
  }

  /** The first row on the screen, or -1. */
  get firstInSight() {
    this.#measure();
    return this.stretch.rowAt(-this.body.getBoundingClientRect().top);
  }

  /**
   * Draws afresh around a row, which keeps its place on the screen, or from the start.
   * @param {number} anchor
   */
  draw(anchor = -1) {
    this.#reach = 1;
    return this.#drawAround(anchor, true);
  }

  /**
   * Loading a row can reveal a saved fold and so change the plan, hence the loop. A later call wins.
   * @param {number} anchor
   * @param {boolean} isAfresh Whether the lines already drawn are out of date.
   */
  async #drawAround(anchor, isAfresh) {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    let plan = this.#plan(anchor);
    this.#isBusy = true;
    try {
      while (!plan.rows.every(isLoaded)) {
        await loadRows(plan.rows);
        if (turn !== this.#turn) return;
        plan = this.#plan(anchor);
      }
    } finally {
      if (turn === this.#turn) this.#isBusy = false;
    }
    this.#measure();
    const place = anchor < 0 ? undefined : this.#topOf(plan.held);
    this.stretch = plan.stretch;
    this.#show(plan.rows, isAfresh);
    const shift = place === undefined ? 0 : (this.#topOf(plan.held) ?? place) - place;
    if (Math.abs(shift) >= 1) scrollBy(0, shift);
    this.#timer = setTimeout(() => this.#follow(this.isKeptWhole), GROWTH.pause);
  }

  /** @param {number} anchor */
  #plan(anchor) {
    const open = nearestOpen(anchor);
    const held = open < 0 ? this.walk.first() : open;
    const stretch = this.stretch.around(held);
    const [top, margin] = [stretch.offsetOf(held) ?? 0, this.#reach * innerHeight];
    return { held, stretch, rows: stretch.rowsBetween(top - margin, top + innerHeight + margin) };
  }

  /**
   * @param {number[]} rows
   * @param {boolean} isAfresh
   */
  #show(rows, isAfresh) {
    const focused = this.body.contains(document.activeElement) ? rowAt(document.activeElement) : null;
    const kept = new Set(isAfresh ? [] : rows);
    for (const [row, line] of this.#lines) {
      if (kept.has(row)) continue;
      line.remove();
      this.#lines.delete(row);
    }
    this.#add(rows);
    this.#pad(rows);
    this.#measure();
    if (isAfresh) {
      this.stretch.estimateFrom(rows);
      this.#pad(rows);
    }
    showCurrent();
    if (focused === null || this.body.contains(document.activeElement)) return;
    focusQuietly(elementOf(focused) ?? this.body);
  }

  /**
   * The lines that are there already stay put, with their focus and selection.
   * @param {number[]} rows
   */
  #add(rows) {
    const missing = rows.filter((row) => !this.#lines.has(row));
    const { content } = make("template", { innerHTML: missing.map(this.markup).join("") });
    for (const [index, line] of [...content.children].entries()) {
      this.#lines.set(missing[index], /** @type {HTMLElement} */ (line));
      for (const element of all("[data-row]", line)) register(element, missing[index]);
    }
    /** @type {HTMLElement | null} */
    let next = null;
    for (const row of rows.toReversed()) {
      const line = /** @type {HTMLElement} */ (this.#lines.get(row));
      if (line.parentNode !== this.body) this.body.insertBefore(line, next);
      next = line;
    }
  }

  /** @param {number[]} rows Those that are drawn. */
  #pad(rows) {
    const [above, below] = this.stretch.roomAround(rows);
    this.body.style.paddingBlock = `${above}px ${below}px`;
  }

  #measure() {
    if (!this.body.isConnected) return;
    for (const [row, line] of this.#lines) this.stretch.setHeight(row, line.getBoundingClientRect().height);
  }

  /**
   * Where a row is on the screen, or would be if it were drawn.
   * @param {number} row
   */
  #topOf(row) {
    const line = this.#lines.get(row);
    if (line) return line.getBoundingClientRect().top;
    const offset = this.stretch.offsetOf(row);
    return offset === undefined ? undefined : this.body.getBoundingClientRect().top + offset;
  }

  /** @param {boolean} mayGrow */
  #follow(mayGrow = false) {
    if (this.#isBusy || !this.body.offsetParent) return;
    const [first, top] = [this.firstInSight, -this.body.getBoundingClientRect().top];
    const grows = mayGrow && this.#lines.size < this.stretch.rows.length;
    if (grows) this.#reach += GROWTH.screens;
    const near = this.stretch.rowsBetween(top - innerHeight / 2, top + innerHeight * 1.5);
    if (grows || !near.every((row) => this.#lines.has(row))) this.#drawAround(first, false);
  }
}
