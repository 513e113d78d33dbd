// The chain view: the current row and its siblings as cards in order.

import { hashOf, writeAddress } from "../app/address.js";
import { goTo } from "../app/current-row.js";
import { revealRow } from "../app/navigation.js";
import { showCurrent } from "../dom/drawn-rows.js";
import { make, stage } from "../dom/elements.js";
import { RowWindow } from "../dom/row-window.js";
import { firstChild, nextSibling, state } from "../model/state.js";
import { loadRows } from "../model/store.js";
import { say } from "../model/strings.js";
import { isParent, parents, pathTo } from "../model/tree.js";
import { SIBLINGS_VIEW, shownPath, siblingWalk, stepAmongSiblings } from "./siblings.js";
import "../../styles/chain.css";

/** @type {{parent: number, cards: RowWindow} | null} */
let chain = null;

/** The row whose children are the cards. */
function chainParent() {
  const row = shownPath().at(-1);
  if (row !== undefined) return parents[row];
  if (state.top >= 0) return firstChild(state.top) < 0 ? parents[state.top] : state.top;
  // A single card makes a poor chain, so a lone root starts opened.
  const first = firstChild(-1);
  return first >= 0 && nextSibling(first) < 0 && firstChild(first) >= 0 ? first : -1;
}

async function drawChain() {
  const parent = chainParent();
  const row = shownPath().at(-1) ?? -1;
  if (chain?.parent !== parent || !chain.cards.list.isConnected) {
    const list = make("ol", { className: "cards" });
    const scroller = make("div", { className: "chain", tabIndex: 0, role: "group", ariaLabel: say("chain") }, list);
    chain = { parent, cards: new RowWindow(list, siblingWalk(parent), scroller, true) };
    stage.replaceChildren(scroller);
  }
  if (row < 0 ? !chain.cards.rows.length : !chain.cards.elements.has(row)) await chain.cards.draw(row);
  showCurrent();
}

/**
 * Shows a row's children.
 * @param {number} parent
 * @param {number} child The one to make current.
 */
async function openChain(parent, child = firstChild(parent)) {
  if (child < 0) return;
  await loadRows([child]);
  writeAddress(true, hashOf(child));
  await revealRow(child, false);
}

/** @type {import("../app/views.js").View} */
export const view = {
  ...SIBLINGS_VIEW,
  followsLinks: true,
  activate: (row) => (isParent(row) ? openChain(row) : goTo(row)),
  followStep: (row) => openChain(row, pathTo(chainParent(), row)[0]),
  refresh() {
    chain = null;
    return drawChain();
  },
  show: drawChain,
  step: (key) => stepAmongSiblings(key, chainParent(), ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]),
  trailEnd: chainParent,
};
