// The chain view: the current row and its siblings as cards in order.

import { say } from "./lib/strings.js";
import "../styles/chain.css";
import { showCurrent } from "./drawn.js";
import { make, stage } from "./page.js";
import { RowWindow } from "./row-window.js";
import { shownPath, siblingWalk, stepAmongSiblings } from "./siblings.js";
import { firstChild, nextSibling, state } from "./state.js";
import { parents } from "./tree.js";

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

/** @type {import("./views.js").View} */
export const chainView = {
  refresh() {
    chain = null;
    return drawChain();
  },
  show: drawChain,
  step: (key) => stepAmongSiblings(key, chainParent(), ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]),
  trailEnd: chainParent,
};
