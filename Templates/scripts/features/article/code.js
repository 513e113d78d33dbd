// The buttons on a block of code.

import { copyText } from "../../dom/clipboard.js";
import { all, make } from "../../dom/elements.js";
import { say } from "../../model/strings.js";

const COPY_ICON = "M8.5 7h6q1.5 0 1.5 1.5v6q0 1.5-1.5 1.5h-6Q7 16 7 14.5v-6Q7 7 8.5 7M4 12.5V5.5Q4 4 5.5 4h7";
const EYE_ICON = "M2 10q3-5.5 8-5.5t8 5.5q-3 5.5-8 5.5T2 10m8-2.2a2.2 2.2 0 1 0 .01 0";

/**
 * @param {string} label
 * @param {string} icon
 * @param {(button: HTMLButtonElement) => unknown} press
 */
function makeButton(label, icon, press) {
  const innerHTML = `<svg viewBox="0 0 20 20" aria-hidden="true"><path d="${icon}"/></svg>`;
  const button = make("button", { type: "button", title: label, innerHTML, onclick: () => press(button) });
  button.setAttribute("aria-label", label);
  return button;
}

/**
 * What one would paste: the lines that show, and of a session only the commands.
 * @param {HTMLElement} block
 */
function textToCopy(block) {
  const copy = /** @type {HTMLElement} */ ((block.querySelector("code") ?? block).cloneNode(true));
  const isSession = copy.querySelector(".hl-prompt") !== null;
  // A line of output goes with the line breaks that follow it.
  if (isSession) for (const output of all(".hl-output", copy)) output.replaceWith("\0");
  for (const part of all(block.matches(".tp-whole") ? ".hl-prompt" : ".hl-prompt, .line-hidden", copy)) part.remove();
  return copy.textContent
    .replace(/^\0[\0\n]*/gm, "")
    .replaceAll("\0", "")
    .replace(/\n+$/, "");
}

/** @param {HTMLElement} block */
export function addCodeTools(block) {
  // Another script draws a diagram in its place, and an excerpt is not the whole.
  if (block.matches(".mermaid") || block.closest(".cells, .linked")) return;
  const tools = make("div", { className: "tp-code-tools" });
  if (block.querySelector(".line-hidden")) {
    const button = makeButton(say("hiddenLines"), EYE_ICON, (button) =>
      button.setAttribute("aria-pressed", String(block.classList.toggle("tp-whole"))),
    );
    button.setAttribute("aria-pressed", "false");
    tools.append(button);
  }
  tools.append(makeButton(say("copyCode"), COPY_ICON, () => copyText(textToCopy(block), say("copied"))));
  // The block scrolls sideways, and the buttons must stay.
  const frame = make("div", { className: "tp-code" });
  block.replaceWith(frame);
  frame.append(block, tools);
}
