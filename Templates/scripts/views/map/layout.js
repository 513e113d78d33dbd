// Where a map's labels go. MapLayout.swift follows the same rules. Nothing here touches the page.

/**
 * @typedef {object} Box
 * @property {number} parent Its index among the boxes, which are in preorder. The first is the centre.
 * @property {number} width
 * @property {number} height
 * @typedef {{x: number, y: number, side: number, depth: number, branch: number}} Spot `y` is the middle of a box.
 */

export const MARGIN = 24;
/** A map taller than this has branches on both sides, if it may. */
const TALL = 420;

/** @param {number} depth Of the children. */
function reach(depth) {
  return depth === 1 ? 56 : 34;
}

/**
 * Each box's children, and its spot with all but its place.
 * @param {Box[]} boxes
 * @param {number} side
 */
export function spotsOf(boxes, side) {
  /** @type {Spot[]} */
  const spots = boxes.map(() => ({ x: 0, y: 0, side, depth: 0, branch: 0 }));
  /** @type {number[][]} */
  const children = boxes.map(() => []);
  for (const [index, { parent }] of boxes.entries()) {
    if (parent < 0) continue;
    spots[index].depth = spots[parent].depth + 1;
    spots[index].branch = parent ? spots[parent].branch : children[0].length;
    children[parent].push(index);
  }
  return { spots, children };
}

/**
 * Each subtree has a band of its own, as tall as its label or its children's bands, so that nothing overlaps.
 * @param {Box[]} boxes
 * @param {number} side 1 for a map that grows to the right, else -1.
 * @param {number} [split] How many branches are on that side. Without it, as many as balance the map.
 */
export function layOut(boxes, side, split) {
  const { spots, children } = spotsOf(boxes, side);
  const bands = boxes.map(() => 0);
  /** @param {number[]} list */
  const heightOf = (list) => list.reduce((sum, child) => sum + bands[child], 0);
  for (let index = boxes.length - 1; index > 0; index--) {
    const gap = spots[index].depth === 1 ? 16 : children[index].length ? 10 : 2;
    bands[index] = Math.max(boxes[index].height, heightOf(children[index])) + gap;
  }
  const [branches, whole] = [children[0], heightOf(children[0])];
  let near = split ?? branches.length;
  if (split === undefined && whole > TALL && branches.length > 1) {
    let taken = bands[branches[0]];
    for (near = 1; near < branches.length - 1 && taken + bands[branches[near]] / 2 <= whole / 2; near++)
      taken += bands[branches[near]];
  }
  /** @type {(parent: number, list: number[], direction: number) => void} */
  const place = (parent, list, direction) => {
    const { x, y, depth } = spots[parent];
    let top = y - heightOf(list) / 2;
    for (const child of list) {
      const start =
        direction > 0 ? x + boxes[parent].width + reach(depth + 1) : x - reach(depth + 1) - boxes[child].width;
      Object.assign(spots[child], { x: start, y: top + bands[child] / 2, side: direction });
      top += bands[child];
    }
  };
  place(0, branches.slice(0, near), side);
  place(0, branches.slice(near), -side);
  for (let index = 1; index < boxes.length; index++) place(index, children[index], spots[index].side);

  const left = Math.min(...spots.map(({ x }) => x)) - MARGIN;
  const top = Math.min(...spots.map(({ y }, index) => y - boxes[index].height / 2)) - MARGIN;
  for (const spot of spots) Object.assign(spot, { x: spot.x - left, y: spot.y - top });
  const width = Math.max(...spots.map(({ x }, index) => x + boxes[index].width)) + MARGIN;
  const height = Math.max(...spots.map(({ y }, index) => y + boxes[index].height / 2)) + MARGIN;
  const pathTo = (/** @type {number} */ index) => curveTo(boxes, spots, index);
  return { spots, width, height, pathTo, split: near < branches.length ? near : undefined };
}

/**
 * The curve from a box's parent to it, as an SVG path.
 * @param {Box[]} boxes
 * @param {Spot[]} spots
 * @param {number} index
 */
function curveTo(boxes, spots, index) {
  const { parent, width } = boxes[index];
  const [from, to] = [spots[parent], spots[index]];
  const [start, end] = to.side > 0 ? [from.x + boxes[parent].width, to.x] : [from.x, to.x + width];
  const bend = start + (end - start) * 0.45;
  return `M${start} ${from.y}C${bend} ${from.y} ${start + (end - start) * 0.2} ${to.y} ${end} ${to.y}`;
}
