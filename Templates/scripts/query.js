// What the filter ignores, and how a query is split. The same rules as TextFolder.swift and TextQuery.swift.

const IGNORED =
  /\p{M}(?<=[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u1ab0-\u1aff\u1dc0-\u1dff\ufe00-\ufe0f])|[\u00ad\u0640\u200b-\u200f\ufeff]/gu;

/** @type {Record<string, string>} */
const PLAIN_FORMS = Object.fromEntries(
  `łl øo ßss ıi đd ςσ ħh æae œoe ٱا ‘' ’' “" ”" „"`.split(" ").map((pair) => [pair[0], pair.slice(1)]),
);
const HAS_PLAIN_FORM = new RegExp(`[${Object.keys(PLAIN_FORMS).join("")}]`, "g");

/**
 * Line breaks are kept, since they part the rows of the index.
 * @param {string} text
 */
export function fold(text) {
  const lower = /[^\0-~]/.test(text)
    ? text
        .normalize("NFD")
        .toLowerCase()
        .replace(IGNORED, "")
        .replace(HAS_PLAIN_FORM, (letter) => PLAIN_FORMS[letter])
    : text.toLowerCase();
  return lower.replace(/[^\S\n ]|\x85/g, " ").replace(/ {2,}/g, " ");
}

/**
 * The folded words and phrases of a query.
 * @param {string} query
 */
export function termsOf(query) {
  return fold(query.replaceAll("\n", " "))
    .split('"')
    .flatMap((stretch, index) => (index % 2 ? [stretch.trim()] : stretch.split(" ")))
    .filter(Boolean);
}
