// The buttons that have a `data-action`.

import { all } from "./elements.js";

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
