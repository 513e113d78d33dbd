// Draws a bounded stretch of a list of any length, and moves the stretch as the reader scrolls.

import { isLoaded, loadRows } from "../model/store.js";
import { ends } from "../model/tree.js";
import { register, rowAt, showCurrent } from "./drawn-rows.js";
import { all, html, make } from "./elements.js";
import { focusQuietly } from "./focus.js";

/**
 * The rows of a list, in order.
 * @typedef {object} Walk
 * @property {() => number} first
 * @property {(row: number) => number} next
 * @property {(row: number) => number} previous
 * @property {(row: number) => [before: string, after: string]} markup
 * @property {(row: number) => boolean} [holdsRows] Whether the rows under a row are drawn inside it.
 * @property {(row: number) => number[]} [frame] The rows that a stretch which starts at `row` stands in.
 */

/** Enough to fill a screen, and few enough to draw within a keystroke. */
const FIRST_ROWS = 60;
const BATCH_ROWS = 200;
/** A list grows to this size unasked, so that one of modest length is all there for find-in-page. */
const SETTLED_ROWS = 1200;
const MOST_ROWS = 2500;
/** A row of more elements than this, such as one with many fields, counts as several. */
const ROW_ELEMENTS = 15;
/** How near an end of the stretch may come to the screen, in pixels. */
const LOOKAHEAD = 1200;

export class RowWindow {
  /** @type {Map<number, HTMLElement>} */
  elements = new Map();
  /**
   * The stretch, without its frame.
   * @type {number[]}
   */
  rows = [];
  /**
   * Where more rows go inside each row that the stretch ends in.
   * @type {{row: number, slot: HTMLElement}[]}
   */
  #slots = [];
  #turn = 0;
  #isBusy = false;
  #timer = 0;

  /**
   * @param {HTMLElement} list
   * @param {Walk} walk
   * @param {HTMLElement | null} scroller Null for the page itself.
   * @param {boolean} isSideways
   */
  constructor(list, walk, scroller = null, isSideways = false) {
    this.list = list;
    this.walk = walk;
    this.scroller = scroller;
    this.isSideways = isSideways;
    (scroller ?? window).addEventListener("scroll", () => this.#follow(), { passive: true });
  }

  /**
   * Draws afresh around a row, which keeps its place on the screen, or from the start.
   * @param {number} anchor
   * @param {number} before The most rows to draw before it.
   * @param {number} after The most rows to draw from it on.
   */
  async draw(anchor = -1, before = this.#batch, after = anchor < 0 ? FIRST_ROWS : this.#batch) {
    const plan = () => {
      if (anchor < 0) return this.#collect(this.walk.first(), this.walk.next, after);
      const earlier = this.#collect(this.walk.previous(anchor), this.walk.previous, before).reverse();
      const rows = [...earlier, ...this.#collect(anchor, this.walk.next, after)];
      return [...(this.walk.frame?.(rows[0]) ?? []), ...rows];
    };
    await this.#whenLoaded(plan, (rows) => {
      const held = this.elements.get(anchor);
      const place = held?.isConnected && this.#span(held).start;
      const focused = this.list.contains(document.activeElement) ? rowAt(document.activeElement) : null;
      this.elements.clear();
      this.#slots = [];
      this.list.replaceChildren(this.#build(rows));
      const gap = rows.findLastIndex(
        (row, index) => anchor >= 0 && index && this.walk.previous(row) !== rows[index - 1],
      );
      this.rows = rows.slice(Math.max(gap, 0));
      const moved = this.elements.get(anchor);
      if (moved && typeof place === "number") this.#scrollBy(this.#span(moved).start - place);
      if (focused !== null) focusQuietly(this.elements.get(focused) ?? this.list);
    });
  }

  /**
   * Draws again after a change, keeping the reader's place.
   * @param {number} anchor A row that still shows.
   */
  redraw(anchor) {
    const position = this.rows.indexOf(anchor);
    return this.draw(anchor, Math.max(position * this.#weight < SETTLED_ROWS ? position : 0, this.#batch));
  }

  /** How many plain rows each of those drawn is worth. */
  get #weight() {
    return Math.max(this.list.getElementsByTagName("*").length / (this.elements.size * ROW_ELEMENTS) || 1, 1);
  }

  get #batch() {
    return Math.max(Math.round(BATCH_ROWS / this.#weight), FIRST_ROWS);
  }

  /** Whether rows follow the stretch. */
  get continues() {
    return this.rows.length > 0 && this.walk.next(this.rows[this.rows.length - 1]) >= 0;
  }

  /** The first row on the screen, or -1. */
  get firstInSight() {
    const isInSight = (/** @type {number} */ row) => {
      const element = this.elements.get(row);
      return element && !element.closest("details:not([open])") && this.#span(element).end > 0;
    };
    return this.rows.find(isInSight) ?? this.rows.at(-1) ?? -1;
  }

  /**
   * @param {number} start
   * @param {(row: number) => number} step
   * @param {number} count
   */
  #collect(start, step, count) {
    const rows = [];
    for (let row = start; row >= 0 && rows.length < count; row = step(row)) rows.push(row);
    return rows;
  }

  /**
   * Loading a row can reveal a saved fold and so change the plan, hence the loop. A later call wins.
   * @param {() => number[]} plan
   * @param {(rows: number[]) => void} apply
   */
  async #whenLoaded(plan, apply) {
    const turn = ++this.#turn;
    clearTimeout(this.#timer);
    let rows = plan();
    this.#isBusy = true;
    try {
      while (!rows.every(isLoaded)) {
        await loadRows(rows);
        if (turn !== this.#turn) return;
        rows = plan();
      }
    } finally {
      if (turn === this.#turn) this.#isBusy = false;
    }
    apply(rows);
    showCurrent();
    this.#timer = setTimeout(() => this.#follow(true), 120);
  }

  /** @param {number[]} rows */
  #build(rows) {
    /** @type {{row: number, after: string}[]} */
    const open = [];
    let markup = "";
    for (const row of rows) {
      while (open.length && ends[open[open.length - 1].row] <= row) markup += open.pop()?.after;
      const [before, after] = this.walk.markup(row);
      const holdsRows = this.walk.holdsRows?.(row);
      markup += holdsRows ? before : before + after;
      if (holdsRows) open.push({ row, after });
    }
    for (const { after } of open.toReversed()) markup += `<template></template>${after}`;
    const { content } = make("template", { innerHTML: markup });
    this.#slots.push(
      ...all("template", content)
        .reverse()
        .map((slot, index) => ({ row: open[index].row, slot })),
    );
    this.adopt(all("[data-row]", content), rows);
    return content;
  }

  /**
   * @param {HTMLElement[]} elements
   * @param {number[]} rows The row of each.
   */
  adopt(elements, rows) {
    for (const [index, element] of elements.entries()) {
      this.elements.set(rows[index], element);
      register(element, rows[index]);
    }
  }

  #extend() {
    const plan = () => this.#collect(this.walk.next(this.rows[this.rows.length - 1]), this.walk.next, this.#batch);
    return this.#whenLoaded(plan, (rows) => {
      this.rows.push(...rows);
      while (rows.length) {
        while (this.#slots.length && ends[this.#slots[this.#slots.length - 1].row] <= rows[0])
          this.#slots.pop()?.slot.remove();
        const inner = this.#slots.at(-1);
        const content = this.#build(rows.splice(0, rows.filter((row) => !inner || row < ends[inner.row]).length));
        if (inner) inner.slot.before(content);
        else this.list.append(content);
      }
    });
  }

  /** @param {boolean} mayGrow */
  #follow(mayGrow = false) {
    if (this.#isBusy || !this.list.isConnected || !this.rows.length) return;
    const [hasEarlier, hasLater] = [this.walk.previous(this.rows[0]) >= 0, this.continues];
    if (!hasEarlier && !hasLater) return;
    const { start, end } = this.#span(this.list);
    const view = this.scroller ?? html;
    const needsLater = hasLater && end < (this.isSideways ? view.clientWidth : view.clientHeight) + LOOKAHEAD;
    const [last, size] = [this.rows[this.rows.length - 1], this.rows.length * this.#weight];
    if ((hasEarlier && start > -LOOKAHEAD) || (needsLater && size > MOST_ROWS)) {
      this.draw(this.firstInSight);
    } else if (needsLater || (hasLater && mayGrow && size < SETTLED_ROWS && isLoaded(this.walk.next(last)))) {
      this.#extend();
    }
  }

  /**
   * Where an element starts and ends along the list, from the near edge of what scrolls.
   * @param {HTMLElement} element
   */
  #span(element) {
    const box = element.getBoundingClientRect();
    const view = this.scroller?.getBoundingClientRect() ?? new DOMRect();
    if (!this.isSideways) return { start: box.top - view.top, end: box.bottom - view.top };
    const start = html.dir === "rtl" ? view.right - box.right : box.left - view.left;
    return { start, end: start + box.width };
  }

  /** @param {number} distance */
  #scrollBy(distance) {
    const sideways = html.dir === "rtl" ? -distance : distance;
    (this.scroller ?? window).scrollBy(this.isSideways ? sideways : 0, this.isSideways ? 0 : distance);
  }
}
