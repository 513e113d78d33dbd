// The `treepress:` events, which users' own scripts rely on.

import { stage } from "./elements.js";

/**
 * @param {string} name
 * @param {object} detail
 * @param {Element | null} source
 * @returns {boolean} False if a listener cancelled a `will-` event.
 */
export function announce(name, detail, source = null) {
  const event = new CustomEvent(`treepress:${name}`, { detail, bubbles: true, cancelable: name.startsWith("will-") });
  return (source ?? stage).dispatchEvent(event);
}
