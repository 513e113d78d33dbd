// The view that is on. Each is `views/NAME.js`, which exports `view` and loads when it is first chosen.

import { config, toast } from "../page.js";
import { nextSibling, state } from "../state.js";
import { pathTo } from "../tree.js";
import { view as outline } from "../views/outline.js";
import { goTo, views } from "../views.js";
import { say } from "./strings.js";

/**
 * What a view may add to a `View`.
 * @typedef {object} Behaviour
 * @property {boolean} folds Whether rows nest, fold and scroll with the page. If not, the current row decides what shows.
 * @property {boolean} followsLinks Whether Enter on a leaf follows its first link.
 * @property {(row: number, isDeep: boolean) => unknown} activate What a click on a row, or Enter, does.
 * @property {(row: number) => unknown} followStep What a click on a step of the breadcrumb does.
 * @property {(row: number) => number} next The row after this one, in a selected range.
 * @property {() => number} place The row that Back and reload should return to, or -1.
 * @property {() => unknown} settle Called when they have.
 * @property {() => boolean} [print] Gets the view ready for paper, which otherwise gets the outline.
 *
 * @typedef {import("../views.js").View} View
 * @typedef {View & Partial<Behaviour>} ViewModule
 */

/** @type {Behaviour} */
const DEFAULTS = {
  folds: false,
  followsLinks: true,
  activate: (row) => goTo(row),
  followStep: (row) => goTo(row > state.top ? row : pathTo(activeView().trailEnd(), row)[0]),
  next: (row) => nextSibling(row),
  place: () => state.current,
  settle() {},
};

/** @type {Record<string, ViewModule | undefined>} */
const loaded = {};

/** @returns {View & Behaviour} */
export function activeView() {
  // A theme's own `views` has the last word.
  return { ...DEFAULTS, ...(state.view === "outline" ? outline : loaded[state.view]), ...views[state.view] };
}

/** @param {string} name */
export function isViewReady(name) {
  return name === "outline" || name in loaded || !config.views.includes(name);
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} False, after telling the reader, if it could not be loaded.
 */
export async function loadView(name) {
  try {
    if (isViewReady(name)) return true;
    const { view } = await import(`../views/${name}.js`);
    loaded[name] = view;
    views[name] ??= view;
    return true;
  } catch {
    toast(say("loadFailed"));
    return false;
  }
}

/**
 * Stands in `views` for one that may not have loaded yet.
 * @param {string} name
 * @returns {View}
 */
export function standIn(name) {
  return {
    refresh: async (anchor) => loaded[name]?.refresh(anchor),
    show: async (row) => loaded[name]?.show(row),
    step: (key, row) => loaded[name]?.step(key, row) ?? -1,
    trailEnd: () => loaded[name]?.trailEnd() ?? -1,
  };
}
