// Draws a map's nodes: curves in SVG, and labels from the theme's row template over them.

import { register } from "../../dom/drawn-rows.js";
import { all, html, make } from "../../dom/elements.js";
import { rowElement } from "../../dom/row-markup.js";
import { config } from "../../model/config.js";
import { isOpen } from "../../model/state.js";
import { recordOf } from "../../model/store.js";
import { say } from "../../model/strings.js";
import { isParent } from "../../model/tree.js";
import { layOut } from "./layout.js";
import { layOutTopDown } from "./top-down-layout.js";

const COLOURS = 8;

/** @param {string} name */
function svgElement(name) {
  return document.createElementNS("http://www.w3.org/2000/svg", name);
}

export const picture = svgElement("svg");
const [curves, layer] = [svgElement("g"), svgElement("foreignObject")];
// Safari misplaces what is positioned inside a foreignObject, unless that stands at the origin. So there is only one.
const labels = make("div", { className: "map-labels" });
labels.setAttribute("role", "tree");
labels.setAttribute("aria-label", config.title);
picture.setAttribute("role", "none");
// Firefox lays out nothing inside a foreignObject without a size, and the labels are measured there.
for (const size of ["width", "height"]) layer.setAttribute(size, "1");
layer.append(labels);
picture.append(curves, layer);

/** @param {import("./nodes.js").MapNode} node */
function labelOf({ row, hidden }) {
  if (hidden) {
    const more = make("div", { className: "map-more" }, say("moreCount", { count: hidden }));
    more.dataset.leadsTo = String(row);
    return more;
  }
  if (row < 0) return make("div", {}, make("span", { className: "title", dir: "auto" }, config.title));
  // A label shows only that there are fields, which one is enough to tell.
  const element = rowElement(row, recordOf(row).fields.slice(0, 1));
  const details = all(":scope > :is(.note, .fields, .note-toggle, .host, .feed, .progress)", element);
  element.classList.toggle(
    "detailed",
    details.some((part) => part.matches(".note, .fields")),
  );
  for (const part of details) part.remove();
  if (isParent(row)) element.setAttribute("aria-expanded", String(isOpen(row)));
  return element;
}

/**
 * A label that wraps is as wide as it may be, which would leave a gap before its curves. This takes up the slack.
 * @param {HTMLElement[]} elements
 */
function tighten(elements) {
  const slacks = elements.map((element) => {
    const { paddingLeft, paddingRight } = getComputedStyle(element);
    const range = new Range();
    range.selectNodeContents(element);
    const room = element.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    return [element.offsetWidth, room - range.getBoundingClientRect().width];
  });
  for (const [index, [width, slack]] of slacks.entries()) {
    if (slack > 3) elements[index].style.width = `${Math.ceil(width - slack) + 1}px`;
  }
}

/**
 * @param {import("./nodes.js").MapNode[]} nodes
 * @param {boolean} isTopDown
 * @param {number} [split] As for `layOut`.
 */
export function drawPicture(nodes, isTopDown, split) {
  picture.classList.toggle("top-down", isTopDown);
  const elements = nodes.map(labelOf);
  const depths = nodes.map(() => 0);
  for (const [index, { row, parent, hidden }] of nodes.entries()) {
    depths[index] = parent < 0 ? 0 : depths[parent] + 1;
    elements[index].setAttribute("role", "treeitem");
    elements[index].setAttribute("aria-level", String(depths[index] + 1));
    if (row >= 0 && !hidden) register(elements[index], row);
  }
  // Labels are measured at their own size.
  picture.style.transform = "";
  labels.replaceChildren(...elements);
  tighten(elements);
  const boxes = nodes.map(({ parent }, index) => ({
    parent,
    width: elements[index].offsetWidth,
    height: elements[index].offsetHeight,
  }));
  const direction = html.dir === "rtl" ? -1 : 1;
  const layout = isTopDown ? layOutTopDown(boxes, direction) : layOut(boxes, direction, split);
  const areas = layout.spots.map(({ x, y }, index) => ({ ...boxes[index], x, y: y - boxes[index].height / 2 }));
  const paths = layout.spots.flatMap(({ side, branch, depth }, index) => {
    Object.assign(elements[index].style, { left: `${areas[index].x}px`, top: `${Math.round(areas[index].y)}px` });
    if (!index) return [];
    elements[index].classList.add(`branch-${branch % COLOURS}`, side < 0 ? "leftward" : "rightward");
    const path = svgElement("path");
    path.setAttribute("d", layout.pathTo(index));
    path.setAttribute("class", `branch-${branch % COLOURS}`);
    path.setAttribute("stroke-width", String([3, 1.8][depth - 1] ?? 1.3));
    return [path];
  });
  curves.replaceChildren(...paths);
  for (const element of [picture, layer])
    Object.assign(element.style, { width: `${layout.width}px`, height: `${layout.height}px` });
  for (const size of /** @type {const} */ (["width", "height"])) layer.setAttribute(size, String(layout[size]));
  return { ...layout, areas };
}
