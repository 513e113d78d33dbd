// Whether the reader is selecting, which is known before selecting.js has loaded.

import { html } from "../../dom/elements.js";

export function isSelecting() {
  return html.classList.contains("selecting");
}
