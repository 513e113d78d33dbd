// The rows that a table's scroll bar spans, and how far down each is. Nothing here touches the page.

/**
 * @typedef {object} FlatWalk
 * @property {() => number} first
 * @property {(row: number) => number} next
 * @property {(row: number) => number} previous
 */

/** How many rows lie on one side of the reader. An end stays where it is while that is from `least` to `most`. */
const SIDE = { least: 200, usual: 2000, most: 6000 };

/**
 * @param {number} start
 * @param {(row: number) => number} step
 * @param {number} end The row that this side ended at before.
 */
function rowsBeside(start, step, end) {
  const rows = [];
  for (let row = step(start); row >= 0 && rows.length < SIDE.most; row = step(row)) {
    rows.push(row);
    if (row === end && rows.length >= SIDE.least) return rows;
  }
  return rows.slice(0, SIDE.usual);
}

export class Stretch {
  /**
   * @param {FlatWalk} walk
   * @param {number[]} rows
   * @param {Map<number, number>} heights Of the rows that have been drawn, in pixels.
   * @param {number} estimate The height of any other.
   */
  constructor(walk, rows = [], heights = new Map(), estimate = 34) {
    this.walk = walk;
    this.rows = rows;
    this.heights = heights;
    this.estimate = estimate;
  }

  /**
   * The stretch for a reader who is at a row.
   * @param {number} row -1 if there is none.
   */
  around(row) {
    if (row < 0) return new Stretch(this.walk, [], this.heights, this.estimate);
    const earlier = rowsBeside(row, this.walk.previous, this.rows[0]).reverse();
    const later = rowsBeside(row, this.walk.next, this.rows[this.rows.length - 1]);
    return new Stretch(this.walk, [...earlier, row, ...later], this.heights, this.estimate);
  }

  /**
   * @param {number} row
   * @param {number} height 0 while it is hidden.
   */
  setHeight(row, height) {
    if (height) this.heights.set(row, height);
  }

  /** @param {number[]} rows Taken as typical of those not yet drawn. */
  estimateFrom(rows) {
    const heights = rows.map((row) => this.#heightOf(row)).sort((first, second) => first - second);
    this.estimate = heights[heights.length >> 1] ?? this.estimate;
  }

  /** @param {number} row */
  #heightOf(row) {
    return this.heights.get(row) ?? this.estimate;
  }

  /** @param {number[]} rows */
  #heightOfAll(rows) {
    return rows.reduce((sum, row) => sum + this.#heightOf(row), 0);
  }

  /**
   * How far down a row starts, if it is in the stretch.
   * @param {number} row
   */
  offsetOf(row) {
    const index = this.rows.indexOf(row);
    return index < 0 ? undefined : this.#heightOfAll(this.rows.slice(0, index));
  }

  /**
   * The rows that lie at least partly between two offsets.
   * @param {number} start
   * @param {number} end
   */
  rowsBetween(start, end) {
    let bottom = 0;
    return this.rows.filter((row) => {
      const top = bottom;
      bottom += this.#heightOf(row);
      return bottom > start && top < end;
    });
  }

  /**
   * The row at an offset, else the nearest, else -1.
   * @param {number} offset
   */
  rowAt(offset) {
    return this.rowsBetween(offset, Infinity)[0] ?? this.rows.at(-1) ?? -1;
  }

  /**
   * The height of what lies above some rows, and of what lies below them.
   * @param {number[]} rows Next to each other.
   */
  roomAround(rows) {
    const start = Math.max(this.rows.indexOf(rows[0]), 0);
    return [this.#heightOfAll(this.rows.slice(0, start)), this.#heightOfAll(this.rows.slice(start + rows.length))];
  }
}
