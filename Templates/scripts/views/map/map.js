// The map view: the open rows as a mind map, or from the top down as an organisation chart.

import { goTo } from "../../app/current-row.js";
import { toggleFold } from "../../app/folding.js";
import { changeEntry, currentAddress } from "../../app/history.js";
import { decorateText, rowAt, showCurrent } from "../../dom/drawn-rows.js";
import { all, closest, html, make, stage } from "../../dom/elements.js";
import { rowElement } from "../../dom/row-markup.js";
import { isEmbedded } from "../../model/embedded.js";
import { AUTHORS_ORDER, nearestOpen, openWalk } from "../../model/open-walk.js";
import { firstChild, isOpen, state } from "../../model/state.js";
import { isLoaded, loadRows } from "../../model/store.js";
import { say } from "../../model/strings.js";
import { isParent, parents } from "../../model/tree.js";
import { FOLDING_VIEW } from "../folding-view.js";
import { Camera } from "./camera.js";
import { centreRow, chooseNodes } from "./nodes.js";
import { drawPicture, picture } from "./picture.js";
import "../../../styles/map.css";

/** A map opens no smaller than this, so that it can be read. */
const READABLE = 0.72;
const walk = openWalk(() => AUTHORS_ORDER);
const frame = make("div", { className: "map-frame" }, picture);
const camera = new Camera(frame, picture);
const card = make("div", { className: "map-card", hidden: true, tabIndex: 0 });

/** @type {Record<string, () => void>} */
const commands = { "+": () => camera.scaleBy(1.25), "-": () => camera.scaleBy(0.8), 0: () => camera.fit() };

function isTopDown() {
  return new URL(currentAddress()).searchParams.get("layout") === "top-down";
}

function turnLayout() {
  const url = new URL(currentAddress());
  if (isTopDown()) url.searchParams.delete("layout");
  else url.searchParams.set("layout", "top-down");
  changeEntry({ url: url.href });
  draw(-1);
}

/** @type {(key: string, title: string, icon: string, onclick?: () => void) => HTMLElement} */
function button(key, title, icon, onclick = commands[key]) {
  const innerHTML = `<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${icon}"/></svg>`;
  const hint = key ? `${title} (${key})` : title;
  const element = make("button", { type: "button", title: hint, innerHTML, onclick });
  element.setAttribute("aria-label", title);
  return element;
}

const CHART_ICON = "M8 3h4v4H8zM3 13h4v4H3zM13 13h4v4h-4zM10 7v3M5 13v-3h10v3";
const layoutButton = button("", say("topDownMap"), CHART_ICON, turnLayout);
const tools = make(
  "div",
  { className: "map-tools" },
  layoutButton,
  button("+", say("enlargeMap"), "M10 5v10M5 10h10"),
  button("-", say("shrinkMap"), "M5 10h10"),
  button("0", say("fitMap"), "M4 8V4h4M16 8V4h-4M4 12v4h4M16 12v4h-4"),
);
const map = make("div", { className: "map" }, frame, tools, card);

/** @type {import("./nodes.js").MapNode[]} */
let nodes = [];
/** @type {ReturnType<typeof drawPicture> | undefined} */
let drawn;
let drawnFor = "";
let turn = 0;

/** @param {number} row */
function indexOf(row) {
  return nodes.findIndex((node) => node.row === row && !node.hidden);
}

/** @param {number} row */
function reveal(row) {
  const area = drawn?.areas[indexOf(row)];
  if (area) camera.reveal(area);
}

/** The map takes the rest of the window, so that the page need not scroll. */
function fillWindow() {
  // A frame that fits its page has no height of its own to take.
  if (isEmbedded) return;
  map.style.height = `${Math.max(innerHeight - map.getBoundingClientRect().top - scrollY - 17, innerHeight * 0.6)}px`;
}

/** A label is only a title, so the current row's note and fields are shown beside the map. */
function showCard() {
  const element = indexOf(state.current) < 0 || state.current < 0 ? null : rowElement(state.current);
  card.hidden = !element?.querySelector(".note, .fields, .feed");
  if (!element || card.hidden) return;
  for (const part of all(".count, .note-toggle, .check", element)) part.remove();
  card.replaceChildren(...element.childNodes);
  decorateText(card, state.current);
}

/** @param {number} anchor A row that keeps its place on the screen, or -1 to frame the map anew. */
async function draw(anchor) {
  const mine = ++turn;
  const plan = () => chooseNodes(nearestOpen(anchor < 0 ? state.current : anchor));
  let planned = plan();
  // Loading a row can reveal a saved fold, and so change the plan.
  while (planned.some(({ row, hidden }) => row >= 0 && !hidden && !isLoaded(row))) {
    await loadRows(planned.map(({ row }) => row));
    planned = plan();
  }
  if (mine !== turn || state.view !== "map") return;
  const subject = String([state.top, state.query, isTopDown()]);
  const before = map.isConnected && subject === drawnFor && anchor >= 0 ? drawn?.areas[indexOf(anchor)] : undefined;
  if (!map.isConnected) stage.replaceChildren(map);
  fillWindow();
  // Branches do not change sides under the reader's hand, and a narrow window has room for only one.
  const keptSplit = before && anchor !== centreRow() ? (drawn?.split ?? Infinity) : undefined;
  layoutButton.setAttribute("aria-pressed", String(isTopDown()));
  drawn = drawPicture(planned, isTopDown(), frame.clientWidth < 700 ? Infinity : keptSplit);
  nodes = planned;
  drawnFor = subject;
  camera.size = drawn;
  const index = indexOf(anchor);
  const after = drawn.areas[index];
  if (before && after) {
    camera.moveBy((before.x - after.x) * camera.scale, (before.y - after.y) * camera.scale);
    for (const child of [nodes.findLastIndex(({ parent }) => parent === index), index + 1]) {
      if (nodes[child]?.parent === index) camera.reveal(drawn.areas[child]);
    }
    camera.reveal(after);
  } else {
    camera.fit(READABLE);
    camera.reveal(drawn.areas[0]);
    if (state.filter) reveal(nodes.find(({ row, hidden }) => row >= 0 && !hidden && !isOpen(row))?.row ?? -1);
  }
  showCurrent();
  showCard();
}

frame.addEventListener("click", ({ target }) => {
  const row = closest(target, ".map-more")?.dataset.leadsTo;
  if (row) goTo(Number(row));
  else if (!closest(target, "[role=treeitem]")) card.hidden = true;
});
frame.addEventListener("focusin", ({ target }) => closest(target, ":focus-visible") && reveal(rowAt(target)));
frame.addEventListener("keydown", (event) => {
  const row = rowAt(event.target);
  const isFarSide = drawn?.spots[indexOf(row)]?.side === (html.dir === "rtl" ? 1 : -1);
  const hasModifier = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (!isFarSide || hasModifier || !["ArrowLeft", "ArrowRight"].includes(event.key)) return;
  // On the far side of the centre, outwards is the other way.
  event.preventDefault();
  const isOutward = (event.key === "ArrowLeft") === (html.dir !== "rtl");
  if (isParent(row) && isOpen(row) !== isOutward) toggleFold(row);
  else goTo(isOutward ? firstChild(row) : parents[row]);
});
addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  if (!map.isConnected || ctrlKey || metaKey || altKey || closest(target, "input, select, textarea, dialog")) return;
  commands[key === "=" ? "+" : key]?.();
});
addEventListener("treepress:select", () => map.isConnected && showCard());
addEventListener("resize", () => map.isConnected && fillWindow());

/** @type {import("../../app/views.js").View} */
export const view = {
  ...FOLDING_VIEW,
  next: walk.next,
  place: () => -1,
  firstInSight: () => -1,
  refresh: (anchor = -1) => draw(anchor),

  async show(row) {
    if (!map.isConnected || indexOf(row) < 0) await draw(row);
    reveal(row);
    showCard();
  },

  step(key, row) {
    const visible = nearestOpen(row);
    if (key === "End") return walk.last();
    if (key === "Home" || visible < 0) return walk.first();
    if (key === "ArrowUp") return walk.previous(visible);
    if (key === "ArrowDown") return walk.next(visible);
    if (key === "ArrowRight") return firstChild(visible);
    return visible === state.top ? -1 : parents[visible];
  },

  print() {
    // About the room that A4 and Letter leave under the title.
    const scale = Math.min(1, 660 / camera.size.width, 800 / camera.size.height);
    map.style.setProperty("--paper-scale", String(scale));
    map.style.setProperty("--paper-height", `${camera.size.height * scale}px`);
    return true;
  },
};
