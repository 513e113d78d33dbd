// Between text and the clean HTML that the build writes.

/** @type {Record<string, string>} */
const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };
/** @type {Record<string, string>} */
const ENTITIES = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&#9;": "\t", "&#10;": "\n" };
/** It is searched, and names its row, by its source. */
const FORMULA = /<math alttext="([^"]*)".*?<\/math>/g;
const BREAKING_TAG =
  /<\/?(?:br|hr|p|pre|ul|ol|li|blockquote|details|summary|caption|t[a-z]+|div|d[ltd]|figure|figcaption|h[1-6])\b[^>]*>/g;

/** @param {string} text */
export function escapeHTML(text) {
  return text.replace(/[&<>"']/g, (character) => ESCAPES[character]);
}

/**
 * The text that a reader sees.
 * @param {string} markup
 * @param {string} lineBreak
 */
export function plainText(markup, lineBreak = "\n") {
  return markup
    .replace(FORMULA, "$1")
    .replace(BREAKING_TAG, lineBreak)
    .replace(/<[^>]*>/g, "")
    .replace(/&[#\w]+;/g, (entity) => (entity === "&#10;" ? lineBreak : ENTITIES[entity]));
}
