// What the build put in the page, and small helpers for reaching it.

/**
 * @typedef {string | [sigil: string, name: string, target?: number]} Step
 * @typedef {string} ViewName
 * @typedef {object} Config
 * @property {string} title
 * @property {ViewName} view
 * @property {ViewName[]} views
 * @property {[name: string, isNumeric: boolean, letters: number][]} [columns] The fields, for the table view.
 * @property {number} rowCount
 * @property {boolean} isComplete Whether every row is in the HTML.
 * @property {boolean} isProse
 * @property {boolean} [isEmbedded]
 * @property {number} [titleEnd] One past the rows under the row that is the page's h1.
 * @property {string} [tagSigns] The signs that start a tag, if not both.
 * @property {string} [foldsAt] The address that the reader's folds are stored under, if not the page's own.
 * @property {number} rowsPerPart
 * @property {number} nestingLimit
 * @property {{bodies: number[][], steps: Step[]}} template
 * @property {Record<string, string>} addresses The parts of the index that are files.
 * @property {Record<string, string>} parts Those that are in the page.
 * @property {string} [lookup] On a long page, the address of what says which parts hold a word or an id.
 * @property {string} [search] In a site, the address of the ranked index.
 */

/** @type {Config} */
export const config = JSON.parse(document.getElementById("tp:config")?.textContent ?? "");

export const html = document.documentElement;

/**
 * An element of the theme. One that a theme leaves out is replaced by a stand-in, so that all else still works.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} selector
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function themed(tag, selector) {
  return document.querySelector(selector) ?? document.createElement(tag);
}

export const stage = themed("div", ".stage");

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @param {EventTarget | null} target
 * @param {string} selector
 * @returns {HTMLElement | null}
 */
export function closest(target, selector) {
  return target instanceof Element ? target.closest(selector) : null;
}

/**
 * Tells theme scripts what is happening.
 * @param {string} name
 * @param {object} detail
 * @param {Element | null} source
 * @returns {boolean} False if a listener cancelled a `will-` event.
 */
export function announce(name, detail, source = null) {
  const event = new CustomEvent(`treepress:${name}`, { detail, bubbles: true, cancelable: name.startsWith("will-") });
  return (source ?? stage).dispatchEvent(event);
}

const toastElement = themed("div", ".toast");
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  toastElement.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastElement.replaceChildren(), 2500);
}

/**
 * What each `data-action` does. Features add their own.
 * @type {Record<string, (button: HTMLButtonElement) => unknown>}
 */
export const actions = {};

/**
 * @param {string} action
 * @param {(button: HTMLButtonElement) => boolean} isPressed
 */
export function showPressed(action, isPressed) {
  for (const button of all(`.toolbar [data-action="${action}"]`)) {
    button.setAttribute("aria-pressed", String(isPressed(/** @type {HTMLButtonElement} */ (button))));
  }
}
