// Where the labels of an organisation chart go. TopDownLayout.swift follows the same rules.

import { MARGIN, spotsOf } from "./layout.js";

/** @typedef {import("./layout.js").Box} Box */

/** Between neighbours, between levels, and between and before the labels of a list. */
const [GAP, DROP, LIST_GAP, LIST_INDENT] = [18, 40, 8, 24];
/** The top row has this many childless children side by side, and any other row one. */
const MOST_ABREAST = 6;

/**
 * Each subtree has a column of its own. Childless rows hang under their parent as a list, which keeps a chart narrow.
 * @param {Box[]} boxes
 * @param {number} side 1 for a chart that is read from the left, else -1.
 */
export function layOutTopDown(boxes, side) {
  const { spots, children } = spotsOf(boxes, side);
  const hasList = children.map(
    (list, index) => list.length > (index ? 1 : MOST_ABREAST) && list.every((child) => !children[child].length),
  );
  const columns = boxes.map(({ width }) => width);
  /** @param {number[]} list */
  const widthOf = (list) => list.reduce((sum, child) => sum + columns[child] + GAP, -GAP);
  /** @type {number[]} */
  const tallest = [];
  for (let index = boxes.length - 1; index >= 0; index--) {
    const [list, { depth }] = [children[index], spots[index]];
    const below = hasList[index] ? LIST_INDENT + Math.max(...list.map((child) => columns[child])) : widthOf(list);
    columns[index] = Math.max(columns[index], below);
    if (!hasList[boxes[index].parent]) tallest[depth] = Math.max(tallest[depth] ?? 0, boxes[index].height);
  }
  const [lefts, tops] = [boxes.map(() => MARGIN), boxes.map(() => MARGIN)];
  for (const [index, list] of children.entries()) {
    let left = lefts[index] + (hasList[index] ? LIST_INDENT : (columns[index] - widthOf(list)) / 2);
    let top = tops[index] + (hasList[index] ? boxes[index].height + LIST_GAP : tallest[spots[index].depth] + DROP);
    for (const child of list) {
      [lefts[child], tops[child]] = [left, top];
      if (hasList[index]) top += boxes[child].height + LIST_GAP;
      else left += columns[child] + GAP;
    }
  }
  for (let index = boxes.length - 1; index >= 0; index--) {
    const { width, height } = boxes[index];
    const middles = [children[index][0], children[index].at(-1) ?? 0].map((at) => spots[at]?.x + boxes[at]?.width / 2);
    const wanted = hasList[index] || !children[index].length ? lefts[index] : (middles[0] + middles[1] - width) / 2;
    spots[index].x = Math.min(Math.max(wanted, lefts[index]), lefts[index] + columns[index] - width);
    spots[index].y = tops[index] + height / 2;
  }
  const width = columns[0] + 2 * MARGIN;
  const height = Math.max(...tops.map((top, index) => top + boxes[index].height)) + MARGIN;
  if (side < 0) for (const [index, spot] of spots.entries()) spot.x = width - spot.x - boxes[index].width;

  /** @param {number} index */
  const pathTo = (index) => {
    const { parent } = boxes[index];
    /** @type {(at: number, offset: number) => number} */
    const along = (at, offset) => spots[at].x + (side > 0 ? offset : boxes[at].width - offset);
    const bottom = tops[parent] + boxes[parent].height;
    if (hasList[parent]) return `M${along(parent, LIST_INDENT / 2)} ${bottom}V${spots[index].y}H${along(index, 0)}`;
    const [from, to] = [parent, index].map((at) => along(at, boxes[at].width / 2));
    return `M${from} ${bottom}V${tops[index] - DROP / 2}H${to}V${tops[index]}`;
  };
  return { spots, width, height, pathTo, split: undefined };
}
