// A column of every match, for a view that shows one path at a time.

import { activeView } from "../../app/views.js";
import { actions } from "../../dom/actions.js";
import { make } from "../../dom/elements.js";
import { markMatchedText } from "../../dom/highlight.js";
import { titleOf } from "../../dom/row-markup.js";
import { RowWindow } from "../../dom/row-window.js";
import { config } from "../../model/config.js";
import { MATCH } from "../../model/search/matches.js";
import { state } from "../../model/state.js";
import { say } from "../../model/strings.js";
import { parents, pathTo } from "../../model/tree.js";
import { escapeHTML } from "../../text/markup.js";
import "../../../styles/matches.css";

const PATH_STEPS = 2;

/**
 * @param {number} from
 * @param {number} direction
 */
function matchFrom(from, direction) {
  for (let row = from; state.filter && row >= 0 && row < config.rowCount; row += direction) {
    if (state.filter.marks[row] & MATCH) return row;
  }
  return -1;
}

/** @type {import("../../dom/row-window.js").Walk} */
const matchWalk = {
  first: () => matchFrom(0, 1),
  next: (row) => matchFrom(row + 1, 1),
  previous: (row) => matchFrom(row - 1, -1),
  markup(row) {
    const path = pathTo(parents[row], state.top).slice(-PATH_STEPS).map(titleOf).join(" / ");
    const text = `<bdi class="title">${escapeHTML(titleOf(row))}</bdi> <small dir="auto">${escapeHTML(path)}</small>`;
    return [
      `<li><button type="button" class="row" data-row data-action="match" value="${row}">${text}</button>`,
      "</li>",
    ];
  },
};

export class MatchList extends RowWindow {
  constructor() {
    const list = make("ul", { className: "cells" });
    const body = make("div", { className: "column-body", role: "group", ariaLabel: say("matches") }, list);
    super(list, matchWalk, body);
    const head = make("div", { className: "column-head" }, say("matches"));
    this.element = make("div", { className: "column matches" }, head, body);
  }

  /**
   * An entry gives up the hook of the row's own cell.
   * @param {HTMLElement[]} elements
   * @param {number[]} rows
   */
  adopt(elements, rows) {
    for (const [index, element] of elements.entries()) {
      element.removeAttribute("data-row");
      this.elements.set(rows[index], element);
      if (state.filter) markMatchedText(element, state.filter.terms, state.filter.tags);
    }
  }

  /** Marks the current row, if it is a match. */
  async showCurrent() {
    const isMatch = matchFrom(state.current, 1) === state.current && state.current >= 0;
    if (!this.rows.length || (isMatch && !this.elements.has(state.current))) {
      await this.draw(isMatch ? state.current : -1);
    }
    for (const [row, element] of this.elements) element.classList.toggle("chosen", row === state.current);
    this.elements.get(state.current)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
}

actions.match = (button) => activeView().activate(Number(button.value), false);
