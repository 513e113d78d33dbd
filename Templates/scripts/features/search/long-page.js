// The short cuts of a page so long that it has a lookup of which parts hold a word or an id.

import { filterBox } from "../../app/filter-box.js";
import { make } from "../../dom/elements.js";
import { config } from "../../model/config.js";

/** What the address or a quick reader asks for can be on its way while the page starts. */
export async function preloadAnswer() {
  if (!config.lookup) return;
  document.head.append(make("link", { rel: "preload", as: "script", href: config.lookup }));
  try {
    const answers = await import("./answers.js");
    await answers.preloadFirstPart(filterBox.value);
  } catch {
    // Whatever needs it will ask again, and tell the reader.
  }
}

/**
 * The parts that may hold the row with an id.
 * @param {string} id
 */
export async function likelyParts(id) {
  if (!config.lookup) return [];
  const answers = await import("./answers.js");
  return answers.partsWithRow(id);
}
