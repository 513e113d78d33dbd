// A picture's light and dark sources ask the system. This makes them follow the reader's own choice.

import { all } from "../../dom/elements.js";

/** @param {Element} within */
export function followScheme(within) {
  const { scheme } = document.documentElement.dataset;
  for (const source of all('source:is([media*="prefers-color-scheme"], [data-media])', within)) {
    source.dataset.media ??= source.getAttribute("media") ?? "";
    const media = source.dataset.media.replace(/\(\s*prefers-color-scheme\s*:\s*(\w+)\s*\)/gi, (written, name) =>
      !scheme ? written : name.toLowerCase() === scheme ? "(min-width: 0)" : "(max-width: 0)",
    );
    if (media !== source.getAttribute("media")) source.setAttribute("media", media);
  }
}
