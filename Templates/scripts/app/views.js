// The registry of views. The entry fills it, so that nothing below a view needs to import it.

import { reportLoadFailure } from "../dom/toast.js";
import { state } from "../model/state.js";

/**
 * @typedef {object} View
 * @property {boolean} folds Whether rows nest, fold and scroll with the page. If not, the current row decides what shows.
 * @property {boolean} followsLinks Whether Enter on a leaf follows its first link.
 * @property {(anchor?: number) => Promise<void>} refresh Draws anew, holding `anchor` in place if it can.
 * @property {(row: number) => Promise<void>} show Makes sure that the current row is drawn.
 * @property {(row: number) => Promise<void> | void} [showFold] Shows one row's changed fold, sooner than `refresh`.
 * @property {(row: number, isDeep: boolean) => unknown} activate What a click on a row, or Enter, does.
 * @property {(key: string, row: number) => number} step The row that an arrow, Home or End leads to, or -1.
 * @property {(row: number) => number} next The row after this one, in a selected range.
 * @property {() => number} trailEnd The last row of the breadcrumb.
 * @property {(row: number) => unknown} followStep What a click on a step of the breadcrumb does.
 * @property {() => number} firstInSight The row at the top of the scrolled page, or -1.
 * @property {() => number} place The row that Back and reload should return to, or -1.
 * @property {() => unknown} [settle] Called when they have.
 * @property {() => boolean} [print] Gets the view ready for paper, which otherwise gets the outline.
 */

/** @type {Record<string, View>} */
const loaded = {};
/** @type {Record<string, () => Promise<{view: View}>>} */
const loaders = {};

/**
 * @param {View} outline The view that every page's HTML is in.
 * @param {typeof loaders} others By name. Each loads when it is first chosen.
 */
export function registerViews(outline, others) {
  loaded.outline = outline;
  Object.assign(loaders, others);
}

/** Until the page's first view has loaded, the reader sees the outline. */
export function activeView() {
  return loaded[state.view] ?? loaded.outline;
}

/** @param {string} name */
export function isViewReady(name) {
  return name in loaded;
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} False, after telling the reader, if it could not be loaded.
 */
export async function loadView(name) {
  try {
    loaded[name] ??= (await loaders[name]()).view;
    return true;
  } catch {
    reportLoadFailure();
    return false;
  }
}
