// The breadcrumb inside an outline: to the row zoomed into, or to where the columns or the chain stand.

import { idOf, loadRows } from "../model/store.js";
import { say } from "../model/strings.js";
import { pathTo } from "../model/tree.js";
import { make, themed } from "./elements.js";
import { titleOf } from "./row-markup.js";

const trail = themed("nav", ".trail");
/** Of a longer path, the start and this many steps at the end are shown. */
const TRAIL_STEPS = 5;
let trailTurn = 0;

/**
 * @param {number} end
 * @param {boolean} isAlwaysShown Keeps a view from jumping as the path comes and goes.
 */
export async function showTrail(end, isAlwaysShown) {
  const turn = ++trailTurn;
  const path = pathTo(end);
  const rows = [-1, ...path.slice(-TRAIL_STEPS)];
  trail.hidden = end < 0 && !isAlwaysShown;
  await loadRows(rows);
  if (turn !== trailTurn) return;
  /** @type {HTMLElement[]} */
  const steps = rows.map((row) => {
    // An outline is often named after its only root, which follows.
    const title = make("bdi", {}, row < 0 && end >= 0 && titleOf(rows[1]) === titleOf(-1) ? say("top") : titleOf(row));
    if (row === end) return make("span", { ariaCurrent: "location" }, title);
    const link = make("a", { href: row < 0 ? "?" : `?zoom=${encodeURIComponent(idOf(row))}` }, title);
    link.dataset.step = String(row);
    return link;
  });
  if (path.length > TRAIL_STEPS) steps.splice(1, 0, make("span", {}, "…"));
  trail.replaceChildren(...steps);
}
