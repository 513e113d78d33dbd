// A short message that goes away by itself.

import { say } from "../model/strings.js";
import { themed } from "./elements.js";

const toastElement = themed("div", ".toast");
let toastTimer = 0;

/** @param {string} message */
export function toast(message) {
  toastElement.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toastElement.replaceChildren(), 2500);
}

export function reportLoadFailure() {
  toast(say("loadFailed"));
}
