// A picture's light and dark sources ask the system. This makes them follow the reader's own choice.

import { all } from "../../dom/elements.js";

const ALWAYS = "(min-width: 0)";
const NEVER = "(max-width: 0)";

/** @param {Element} within */
export function followScheme(within) {
  const { scheme } = document.documentElement.dataset;
  for (const source of all('source:is([media*="prefers-color-scheme"], [data-media])', within)) {
    source.dataset.media ??= source.getAttribute("media") ?? "";
    const media = source.dataset.media.replace(/\(\s*prefers-color-scheme\s*:\s*(\w+)\s*\)/gi, (written, name) => {
      if (!scheme) return written;
      return name.toLowerCase() === scheme ? ALWAYS : NEVER;
    });
    if (media !== source.getAttribute("media")) source.setAttribute("media", media);
  }
}
